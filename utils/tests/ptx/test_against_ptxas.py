"""ptxas as the oracle of the PTX check: rewrites with the same machine code must get the same verdict."""

import bisect
import itertools
import re
import struct
import subprocess
from collections import Counter, defaultdict
from random import Random

import pytest

from cccl_conform.model.answers import Holds, Refuted
from cccl_conform.ptx.checking import check_probe
from driving import ROOT
from emitting import judge_and_keep_ptx
from ptx_rewrites import rewrites


def machine_code(ptxas, header, functions, directory):
    """By index, that of each function that ptxas accepts."""
    target = re.search(r"sm_\w+", header)[0]
    named = {
        index: ".visible " + re.sub(r"\b_Z\w+?(?=_param_\d+\b|\()", f"f{index}", text[text.index(".func") :]) + "\n"
        for index, text in enumerate(functions)
    }
    source, cubin = directory / "rewrites.ptx", directory / "rewrites.cubin"
    while True:
        source.write_text(header + "".join(named.values()))
        run = subprocess.run([ptxas, "-c", f"-arch={target}", source, "-o", cubin], capture_output=True, text=True)
        if run.returncode == 0:
            sections = text_sections(cubin.read_bytes())
            return {index: sections[f".text.f{index}"] for index in named}
        ends = list(itertools.accumulate((text.count("\n") for text in named.values()), initial=header.count("\n")))
        lines = map(int, re.findall(r"line (\d+); (?:error|fatal)", run.stderr))
        order = list(named)
        refused = {order[bisect.bisect_left(ends, line) - 1] for line in lines}
        assert refused, run.stderr
        named = {index: text for index, text in named.items() if index not in refused}


def text_sections(elf):
    [table], (count, names) = struct.unpack_from("<Q", elf, 40), struct.unpack_from("<HH", elf, 60)
    headers = [struct.unpack_from("<I20xQQ", elf, table + 64 * index) for index in range(count)]
    strings = headers[names][1]
    return {
        elf[strings + name : elf.index(0, strings + name)].decode(): elf[start : start + size]
        for name, start, size in headers
    }


def compare_with_ptxas(driver, toolkit, directory, paths, **params):
    """Counts of the rewrites, the families that had one with the same code, and a line for each wrong verdict."""
    by_header = defaultdict(list)
    for path, probes in judge_and_keep_ptx(driver, paths, **params)[1].items():
        for probe, header, text in probes:
            name = path.rpartition("test/ptx/")[2]
            found = list(rewrites(text, probe.alternatives[0][0].opcode, Random(f"{name} {probe.name}")))
            found = [each for each in found if not each[1]][:2] if probe.looped else found
            group = by_header[header, "cta_group::2" in text]
            group += [(name, probe, len(group), *each) for each in [(text, False), *found]]
    counts, families, wrong = Counter(), set(), []
    for (header, _), group in by_header.items():
        code = machine_code(toolkit.ptxas, header, [text for *_, text, _ in group], directory)
        answers = {index: check_probe(group[index][1], group[index][3]) for index in code}
        for index, (name, _, original, text, is_mistake) in enumerate(group):
            if index == original or index not in code:
                continue
            same, answer = code[index] == code[original], answers[index]
            counts["same code" if same else "mistakes" if is_mistake else "other code"] += 1
            if same:
                families.add(name.partition("/")[0])
            differs = same and type(answer) is not type(answers[original])
            if differs or (is_mistake and not same and answer == Holds()):
                change = [line.strip() for line in text.splitlines() if line not in group[original][3]]
                wrong.append(
                    f"{name}: {change}: {answer.failures[0].text() if isinstance(answer, Refuted) else answer}"
                )
    print(dict(counts), f"in {len(families)} families")
    return counts, families, wrong


def sample(families, count):
    """From each family, tests that this ptxas can assemble."""
    for family in families:
        tests = sorted((ROOT / "test/ptx" / family).glob("*.compile.pass.cpp"))
        tests = [test for test in tests if not re.search(r"ptx-isa-9\.[1-9]|\.x(32|64|128)\b", test.read_text())]
        yield from Random(family).sample(tests, min(count, len(tests)))


def test_a_sample_of_rewrites(driver, toolkit, tmp_path):
    paths = list(sample(["bmsk", "mbarrier", "shfl_sync", "st"], 3))
    counts, _, wrong = compare_with_ptxas(driver, toolkit, tmp_path, paths)
    assert not wrong, "\n".join(wrong)
    assert counts["same code"] > 30 and counts["mistakes"] > 3


@pytest.mark.slow
@pytest.mark.parametrize("version", ["3.0.1", "3.5.0"])
def test_rewrites_in_every_family(driver, toolkit, release, tmp_path, version):
    paths = list(sample(sorted(each.name for each in (ROOT / "test/ptx").iterdir()), 8))
    _, families, wrong = compare_with_ptxas(driver, toolkit, tmp_path, paths, impl=release(version))
    assert not wrong, "\n".join(wrong)
    assert len(families) > 25
