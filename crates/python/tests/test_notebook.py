import base64
from html.parser import HTMLParser
from xml.etree import ElementTree

import nbformat
from nbclient import NotebookClient

import queens_rs as queens

SVG = "{http://www.w3.org/2000/svg}"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.text += text


def places(svg, tag):
    shapes = ElementTree.fromstring(svg).iter(SVG + tag)
    return [(int(shape.get("y")), int(shape.get("x"))) for shape in shapes if shape.get("x")]


def test_a_board_and_a_puzzle_draw_their_squares():
    assert places(queens.solve(6)._repr_svg_(), "use") == queens.solve(6).squares
    svg = queens.Puzzle(6, [(0, 2), (0, 4)], [(3, 1)])._repr_svg_()
    assert places(svg, "use") == [(0, 2), (0, 4)] and 'd="M1.2 3.2' in svg
    assert len(queens.Puzzle(10**9, [(5, 5)])._repr_svg_()) < 2000


def test_a_report_draws_the_bad_board_and_the_missing_ones():
    page = Page(queens.check([2, 0, 1, 3], size=4, complete=True)._repr_html_())
    sources = [attributes["src"] for tag, attributes in page.tags if tag == "img"]
    bad, *missing = (base64.b64decode(source.split(",")[1]) for source in sources)
    assert places(bad, "rect") == [(1, 0), (2, 1)]
    assert [places(svg, "use") for svg in missing] == [b.squares for b in queens.solutions(4)]


def test_users_text_stays_text():
    html = queens.check(". < . .\n. . . <\n< . . .\n. . < .\n")._repr_html_()
    assert "with '<' for a queen" in Page(html).text and html.count("<") == 6


def test_a_trace_shows_the_player_from_its_start():
    trace = queens.trace(4)
    assert list(trace)[-1].outcome == "solved"
    [(tag, frame)] = Page(trace._repr_html_()).tags
    assert (tag, frame["sandbox"], frame["srcdoc"]) == ("iframe", "allow-scripts", trace.to_html())
    assert "Solution 1: [2,4,1,3]" in frame["srcdoc"]
    assert ElementTree.fromstring(trace.tree()._repr_svg_()).tag == SVG + "svg"


def test_a_trace_that_the_player_cannot_hold_says_so():
    assert '"outcome":"cut"' in queens.trace(8, algorithm="generate-and-test").to_html()
    assert "limited to 32" in queens.trace(40)._repr_html_()


def test_the_lesson_runs(repository):
    notebook = nbformat.read(repository / "examples" / "lesson.ipynb", as_version=4)
    NotebookClient(notebook, timeout=120).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    shown = [output.get("data", {}) for output in outputs]
    assert sum("image/svg+xml" in data for data in shown) == 4
    assert sum("<iframe" in data.get("text/html", "") for data in shown) == 2
    assert any("only one diagonal" in data.get("text/html", "") for data in shown)
