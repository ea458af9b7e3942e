"""Writing each student's data files, in a folder for each sheet."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from quizgen.classroom import outputs
from quizgen.classroom.students import file_stem
from quizgen.errors import QuizgenError
from quizgen.output.formats import Job
from quizgen.pages import compose
from quizgen.sets.sheets import QuizSet, Sheet
from quizgen.text.document import DataFile, attachments


def write_data(job: Job, folder: Path, force: bool) -> list[Path]:
    outputs.check_folder(folder)
    files: dict[Path, bytes] = {}
    for sheet in job.sheets:
        files |= {folder / file_stem(sheet) / name: data for name, data in _data_files(job.quiz_set, sheet)}
        if job.progress:
            job.progress(1)
    if not files:
        raise QuizgenError(f"{job.quiz_set.file}: no question has a data file, so there is nothing to write.")
    outputs.guard(files, force)
    for path, data in files.items():
        outputs.write(path, data, force)
    return list(files)


def _data_files(quiz_set: QuizSet, sheet: Sheet) -> Iterator[tuple[str, bytes]]:
    """Where two questions use one name for different data, each has a folder of its own."""
    found = dict.fromkeys(
        (question.number, file)
        for question in compose.page(quiz_set, sheet).questions
        for file in attachments(question)
        if isinstance(file, DataFile)
    )
    uses = Counter(file.file.casefold() for file in {file for _, file in found})
    if len({(number, file.file.casefold()) for number, file in found}) < len(found):
        raise QuizgenError("A question has two data files of one name. Rename one in its template.")
    for number, file in found:
        yield (f"question-{number}/{file.file}" if uses[file.file.casefold()] > 1 else file.file), file.data
