import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_a_round_from_launch_to_the_thank_you(launch, words):
    terminal = launch("--words", words("Great Expectations\n"))
    terminal.expect("6 lives")
    terminal.send("qwrtyuplk")
    terminal.expect("You lost")
    terminal.expect("Great Expectations")
    terminal.read(0.6)
    terminal.send("n")
    assert terminal.status() == 0
    assert terminal.raw.endswith(b"Thank you for playing!\r\n0 won, 1 lost\r\n")


def test_a_class_that_was_started_in_the_background_takes_commands_after_fg(launch, words):
    game = Path(sys.executable).with_name("hangman-tui")
    terminal = launch("--norc", "-i", program="bash")
    terminal.send(f"{game} serve --plain --port 0 --words {words('badger')} &\n")
    terminal.expect("Ctrl+C stops")
    terminal.send("fg\n/door\n")
    terminal.expect("The door is closed")
    terminal.send("\x04/door\n")
    terminal.expect("The door is open")
    terminal.send("/quit\nexit\n")
    assert terminal.status() == 0


def test_the_wheel_of_the_sdist_runs_from_any_folder(launch, tmp_path, monkeypatch):
    def run(*arguments):
        subprocess.run([sys.executable, "-m", *arguments], check=True, capture_output=True)

    run("build", "--no-isolation", "--outdir", tmp_path, ROOT)
    run("pip", "install", "--no-deps", "--target", tmp_path / "site", *tmp_path.glob("*.whl"))
    monkeypatch.chdir(tmp_path)
    # -S leaves out the editable install, so only the wheel can supply the words and the styles.
    path = f"{tmp_path / 'site'}:{sysconfig.get_path('purelib')}"
    terminal = launch("-S", "-m", "hangman_tui", program=sys.executable, PYTHONPATH=path)
    terminal.expect("Српски")
    terminal.send("41")
    terminal.expect("Српски › Animals")
    terminal.expect("Љ")
