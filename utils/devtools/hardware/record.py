"""The stored answers of a GPU."""

from __future__ import annotations

import json
import lzma
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.base.documents import JSON_LIMIT, Table, read_bytes
from cccl_conform.base.errors import ConformError
from cccl_conform.base.writing import write_atomically

PATH = Path(__file__).resolve().parents[2] / "tests" / "stored" / "hardware-record.json.xz"
_FORMAT = 1


@dataclass(frozen=True)
class Answer:
    """What a device made of one form."""

    question: str
    memory: bytes  # the area, and then the results of each case
    printed: str


@dataclass(frozen=True)
class Record:
    gpu: str
    assembler: str
    answers: dict[str, Answer]  # by the form's name

    def write(self, path: Path) -> None:
        answers = [
            {"form": name, "question": answer.question, "memory": answer.memory.hex(), "printed": answer.printed}
            for name, answer in self.answers.items()
        ]
        document = {"format": _FORMAT, "gpu": self.gpu, "assembler": self.assembler, "answers": answers}
        write_atomically(path, lzma.compress(json.dumps(document, indent=0).encode()))

    @staticmethod
    def read(path: Path = PATH) -> Record:
        try:
            document = Table(dict(json.loads(lzma.decompress(read_bytes(path, JSON_LIMIT)))), path, lambda _: 1)
            document.require_format(_FORMAT)
            answers = {
                each.get("form", str): Answer(
                    each.get("question", str), bytes.fromhex(each.get("memory", str)), each.get("printed", str)
                )
                for each in document.tables("answers")
            }
        except (lzma.LZMAError, ValueError, TypeError) as error:
            raise ConformError(f"{path} is not a hardware record: {error}") from None
        return Record(document.get("gpu", str), document.get("assembler", str), answers)
