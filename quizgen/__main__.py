from quizgen.ui.cli import main

main()
