"""Images and tables as a set file stores them: each once, however many templates name it."""

from collections.abc import Mapping
from hashlib import sha256

from msgspec import Struct

from quizgen.attachments.folder import Files


class PackedFiles(Struct):
    """Each name leads to a SHA-256 digest, and that to the file's contents."""

    exam: dict[str, str] = {}
    templates: dict[str, dict[str, str]] = {}
    contents: dict[str, bytes] = {}

    def __post_init__(self) -> None:
        for names in (self.exam, *self.templates.values()):
            for name, digest in names.items():
                if sha256(self.contents.get(digest, b"")).hexdigest() != digest:
                    raise ValueError(f"its copy of {name} is not whole")

    @classmethod
    def of(cls, exam: Files, templates: Mapping[str, Files]) -> "PackedFiles | None":
        """None where there are no files."""
        contents: dict[str, bytes] = {}

        def digests(files: Files) -> dict[str, str]:
            names = {name: sha256(data).hexdigest() for name, data in files.items()}
            contents.update({digest: files[name] for name, digest in names.items()})
            return names

        of_templates = {problem: digests(files) for problem, files in templates.items() if files}
        return cls(digests(exam), of_templates, contents) if exam or of_templates else None

    def unpacked(self, names: Mapping[str, str]) -> Files:
        return {name: self.contents[digest] for name, digest in names.items()}
