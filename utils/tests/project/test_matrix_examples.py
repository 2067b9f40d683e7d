"""The Slurm scripts against a real Slurm, and the GitHub Actions workflow."""

import re
import subprocess
from pathlib import Path

from driving import ROOT
from matrices import command, needs, verdicts, with_command_on_path, write_project

SLURM = ROOT / "examples/slurm"
WORKFLOW = ROOT / "examples/github/conformance.yml"

# What runs under the private Slurm: the matrix, between two looks at the daemons.
_SESSION = """
cat "$(dirname "$SLURM_CONF")"/*.pid > daemons
cat /proc/net/tcp /proc/net/tcp6 > sockets
cp "$SLURM_CONF" slurm.conf
exec "$@"
"""


@needs("slurmctld", "slurmd", "sbatch", "munged")
def test_a_job_array_gives_the_verdicts_of_a_local_run(tmp_path, capsys):
    matrix = write_project(tmp_path / "a project")
    submit = [SLURM / "submit", matrix, "3", "100% shards"]
    finished = subprocess.run(
        [SLURM / "one-node", "sh", "-c", _SESSION, "sh", *submit],
        cwd=tmp_path,
        env=with_command_on_path(tmp_path),
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert finished.returncode == 1, finished.stdout + finished.stderr
    assert command(capsys, "matrix", matrix, "-j1", "--output", tmp_path / "local").status == 1
    assert verdicts(tmp_path / "100% shards") == verdicts(tmp_path / "local")
    assert len(list((tmp_path / "100% shards").glob("shard-?.log"))) == 3

    ports = re.findall(r"Port=(\d+)", (tmp_path / "slurm.conf").read_text())
    listening = re.findall(r": (\w+):(\w+) \S+ 0A ", (tmp_path / "sockets").read_text())
    addresses = [address for address, port in listening if str(int(port, 16)) in ports]
    assert len(addresses) == 2 and all(address.endswith("7F") for address in addresses)  # 127.x.y.z, low byte first
    daemons = (tmp_path / "daemons").read_text().split()
    assert len(daemons) == 3 and not any(Path("/proc", pid).exists() for pid in daemons)


@needs("actionlint")
def test_actionlint_accepts_the_workflow():
    finished = subprocess.run(["actionlint", WORKFLOW], capture_output=True, text=True)
    assert (finished.returncode, finished.stdout) == (0, "")


@needs("shellcheck")
def test_shellcheck_accepts_the_scripts():
    finished = subprocess.run(["shellcheck", ROOT / ".ci/run", *SLURM.iterdir()], capture_output=True, text=True)
    assert (finished.returncode, finished.stdout) == (0, "")


def test_the_workflows_commands_reach_a_verdict(tmp_path):
    write_project(tmp_path)
    run_shard, merge = re.findall(r"run: \|\n +(.*)", WORKFLOW.read_text())
    variables = {**with_command_on_path(tmp_path), "CONFORM": "cccl-conform", "GITHUB_STEP_SUMMARY": "summary.md"}
    for number in (1, 2):
        subprocess.run(["bash", "-c", run_shard], cwd=tmp_path, env={**variables, "SHARD": f"{number}/2"})
        # Each artifact is downloaded into a directory of its name.
        (tmp_path / "artifacts").mkdir(exist_ok=True)
        (tmp_path / "shards").rename(tmp_path / f"artifacts/shard-{number}")
    (tmp_path / "artifacts").rename(tmp_path / "shards")
    assert subprocess.run(["bash", "-c", merge], cwd=tmp_path, env=variables).returncode == 1
    assert [status for _, status, _ in verdicts(tmp_path / "report")] == [*["conforms"] * 3, "does not conform"]
    assert "remainder" in (tmp_path / "summary.md").read_text()
