from quizgen.bank.template_file import read_template
from quizgen.variants.different import draw_different

TEXT = "given: {x: [1, 2]}\nquestion: Double {{ x }}.\nparts: {y: {answer: 2 * x}}"


def test_numbers_repeat_only_when_there_are_no_others():
    template = read_template("t", TEXT, "t.yaml")
    for start in range(0, 100, 10):
        records = []
        for _ in range(3):
            records.append(draw_different(template, start.__add__, records)[1])
        assert records[0].seed == start
        assert {record.given["x"] for record in records[:2]} == {"1", "2"}
