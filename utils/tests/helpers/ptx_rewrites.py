"""Seeded rewrites of a probe's PTX. They work on its text, and share nothing with the code that checks it."""

import re

WIDTHS = {"rs": 16, "r": 32, "rd": 64}
ASM = re.compile(r"// begin inline asm(.*?)// end inline asm", re.DOTALL)
STATEMENT = re.compile(r"(?<![\w.%$])([a-z]\w*(?:\.[\w:]+)*)(\s[^;]*)?;")
REGISTER = re.compile(r"%(rs|rd|r)\d+")
# Ways to copy the register X of width W to the new register T.
COPIES = [
    "mov.bW T, X;",
    "xor.bW T, X, (1-1);",
    "add.sW T, X, 2*3-6;",
    "or.bW T, X, X;",
    "not.bW T, X; not.bW T, T;",
    "neg.sW T, X; neg.sW T, T;",
    "add.sW T, X, 5; sub.sW T, T, 5;",
    "mul.lo.uW T, X, 1;",
    "shl.bW T, X, 0;",
    "{ .reg .b64 wide; cvt.s64.sW wide, X; cvt.uW.u64 T, wide; }",
    "{ .reg .bH half<2>; mov.bW {half0, half1}, X; mov.bW T, {half0, half1}; }",
    "mov.bW T, X; { .reg .bW T; mov.bW T, 0; }",
    "{ mov.bW T, X; .reg .bW T; mov.bW T, 0; }",
    "{ .reg .pred same; setp.eq.uW same, X, 7; @same mov.bW T, X; @!same mov.bW T, X; }",
    "mov.bW T, X; { bra over; mov.bW T, 0; over: } { bra over; trap; over: }",
    "{ .reg .b32 dead; popc.b32 dead, 9; clz.b32 dead, dead; } mov.bW T, X;",
]
MISTAKES = [
    "add.sW T, X, (2-1);",
    "xor.bW T, X, 1<<4;",
    "mov.bW T, 16; { .reg .bW T; mov.bW T, X; }",
    "{ .reg .bH half<2>; mov.bW {half0, half1}, X; mov.bW T, {half1, half0}; }",
    "mov.bW T, X; { .reg .pred rare; setp.eq.uW rare, X, 4660; @rare mov.bW T, 0; }",
]
# Ways to write `selp.TYPE D, A, B, P`.
SELECTIONS = [
    "mov.TYPE D, B; @P mov.TYPE D, A;",
    "@P mov.TYPE D, A; @!P mov.TYPE D, B;",
    "{ mov.TYPE D, A; @P bra done; mov.TYPE D, B; done: }",
    "{ .reg .pred other; not.pred other, P; selp.TYPE D, B, A, other; }",
]
# Ways to write `setp.ne.b32 P, X, 0`.
TESTS = [
    "setp.gt.u32 P, X, 0;",
    "setp.eq.s32 P, X, 0; not.pred P, P;",
    "{ .reg .pred other; setp.eq.b32 other|P, X, 0; }",
    "{ .reg .pred yes; setp.eq.u32 yes, 0, 0; setp.ne.and.b32 P, X, 0, yes; }",
]
# Whether one of these makes a difference to an instruction is for ptxas to say.
MODIFIERS = [
    *("weak", "ca", "L1::evict_normal", "tile", "cta_group::1", "collector::a::discard"),
    *("release.cta", "acquire.cta", "acq_rel"),
]
RESPELLINGS = [
    (r"\.shared(?!:)", ".shared::cta"),
    (r"\.shared::cta", ".shared"),
    (r"\.b(8|16|32|64)\b", r".u\1"),
    (r"\.b(8|16|32|64)\b", r".s\1"),
    (r"\.b(32|64)\b", r".f\1"),
    (r"\.u(16|32|64)\b", r".b\1"),
    (r"fence\.sc\.(cta|sys)", r"membar.\1"),
    (r"fence\.sc\.gpu", "membar.gl"),
    (r"fence\.proxy", "membar.proxy"),
    (r"scale_vec::[12]X", "block32"),
    (r"scale_vec::4X", "block16"),
    (r"\.(weak|tile|acq_rel|release\.cta|acquire\.cta|relaxed\.sys|collector::(a|b0)::discard|L1::evict_normal)\b", ""),
]


def fill(template, **parts):
    return re.sub("|".join(sorted(parts, key=len, reverse=True)), lambda name: parts[name[0]], template)


def rewrites(text, opcode, random):
    """Pairs of a function's new text and whether it is wrong on purpose. ptxas refuses some of them."""
    text = ASM.sub(lambda block: re.sub(r"//.*", "", block[1]) + "\n// end\n", text)
    body = text.index("{")
    statements = list(STATEMENT.finditer(text, body))

    def replacing(match, new):
        return text[: match.start()] + new + text[match.end() :]

    for subject in [each for each in statements if is_subject(each, opcode)][-1:]:
        for new, is_wrong in rewrites_of_subject(subject[1], subject[2] or "", random):
            yield replacing(subject, new), is_wrong
    for each in statements:
        operands = [operand.strip() for operand in (each[2] or "").split(",")]
        if each[1].startswith("selp"):
            names = dict(zip("DABP", operands, strict=True))
            yield replacing(each, fill(random.choice(SELECTIONS), TYPE=each[1][5:], **names)), False
        if each[1] == "setp.ne.b32" and operands[2] == "0":
            yield replacing(each, fill(random.choice(TESTS), P=operands[0], X=operands[1])), False


def is_subject(statement, opcode):
    """Other loads, stores and moves are the probe's own."""
    if opcode in ("ld", "st"):
        return statement[1].startswith(f"{opcode}.") and re.search("global|async|bulk", statement[1])
    if opcode == "mov":
        return re.search(r"%(?!(r|rs|rd|p)\d)", statement[2] or "") and statement[1].startswith("mov")
    return statement[1].partition(".")[0] == opcode


def rewrites_of_subject(mnemonic, operands, random):
    # The last register is a source, unless nothing follows the destinations.
    for register in [each for each in REGISTER.finditer(operands) if re.search(r"[,\[]", operands[: each.start()])][
        -1:
    ]:
        width = WIDTHS[register[1]]
        changed = f"{operands[: register.start()]}copy{operands[register.end() :]}"
        for template in [*random.sample(COPIES, 3), random.choice(MISTAKES)]:
            copy = fill(template, T="copy", X=register[0], W=str(width), H=str(width // 2))
            yield f"{{ .reg .b{width} copy; {copy} {mnemonic}{changed}; }}", template in MISTAKES
    spelt = re.sub(r"(?<=[ ,])(\d+)\b", r"(\1+1-1)", re.sub(r"(\[%\w+)\]", r"\1+0]", operands))
    yield f"{mnemonic}{spelt};", False
    if mnemonic.startswith("mbarrier.arrive"):
        yield f"{mnemonic}{operands}, 1;", False
    if mnemonic.startswith("tcgen05.mma"):
        yield f"{mnemonic}{operands}, 0;", False
    parts = mnemonic.split(".")
    others = [re.sub(*each, mnemonic) for each in RESPELLINGS]
    others += [f"{mnemonic}.{modifier}" for modifier in MODIFIERS if modifier not in mnemonic]
    others.append(".".join([*parts[:-2], *parts[:-3:-1]]) if len(parts) > 2 else mnemonic)
    for other in sorted(set(others) - {mnemonic}):
        yield f"{other}{operands};", False
