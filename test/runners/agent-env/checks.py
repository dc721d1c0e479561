"""agent-env's own loader, verifier step and protocol. The computer, which no published release has, is a stand-in."""

import asyncio
import contextlib
import json
import os
import shutil
import unittest
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import machines
from agent_env.artifact import FileArtifact
from agent_env.bundle.parse import BundleError, parse_bundle
from agent_env.bundle.resolve import build_step, resolve_bundle
from agent_env.task_step.context import PromptResponse, TaskStepContext
from agentenv_protocol import client
from machines import MILK, SETS, TIDY_UP, TWO_APPLICATIONS

SET = SETS / "agent-env"
COMPUTER = [*machines.python_with("agent-env"), "/opt/checks/agent-env/computer.py"]
URL = "http://127.0.0.1:8000"


def steps_of(task):
    return {step["id"]: step for step in json.loads((SET / f"tasks/{task}.json").read_text())}


class Tasks(unittest.TestCase):
    @contextlib.contextmanager
    def deployed(self, task):
        self.steps = steps_of(task)
        self.env = self.steps["deploy"]["env_id"]
        with machines.desktop() as self.machine:
            shutil.copytree(SET / "envs" / self.env, self.machine.root / "opt/apps" / self.env)
            self.machine.run("chown", "-R", "user", "/opt/apps", user="root")
            machines.serve(self.machine, 8000, *COMPUTER, f"/opt/apps/{self.env}", "8000")
            yield

    def score(self, reply="Done.", step="check", url=URL):
        """Runs the task's own step, after an agent's turn that ended with `reply`, or after none."""
        fields = self.steps[step]
        script = SET / "artifacts" / fields["file_artifact_id"] / "verify.py"
        FileArtifact.put(id=fields["file_artifact_id"], description="", file_path=str(script))
        context = TaskStepContext()
        context.deployed_envs.append(SimpleNamespace(env_id=self.env, mcp_url=f"{url}/mcp"))
        if reply is not None:
            context.prompt_responses.append(PromptResponse("prompt", reply, self.steps["prompt"]["prompt"]))
        asyncio.run(build_step(fields).execute(context))
        self.verification = context.metadata["verifications"][fields["verifier_id"]]
        return self.verification["score"]

    def act(self, script):
        return self.machine.run("sh", "-c", f"cd; {script}")

    def type(self, line):
        keys = f"import pyautogui; pyautogui.hotkey('ctrl', 'end'); pyautogui.write({line!r}, interval=0.02)"
        (self.machine.root / "tmp/keys.py").write_text(f"{keys}; pyautogui.hotkey('ctrl', 's')")
        self.machine.run(*machines.python_with("osworld"), "/tmp/keys.py")

    def test_no_attempt_an_edit_in_the_window_a_restart_and_a_reset(self):
        setting = "/org/xfce/mousepad/preferences/view/word-wrap"
        with self.deployed("add-milk"):
            self.assertEqual(machines.answers_in(self.machine.upper), [])
            self.assertEqual(self.score(), 0)
            self.type(MILK)
            self.act(f"dbus-run-session dconf write {setting} true")
            machines.serve(self.machine, 8001, *COMPUTER, f"/opt/apps/{self.env}", "8001", "--restarted")
            with patch.dict(os.environ, REA_KEEP="kept"):
                self.assertEqual(self.score(url="http://127.0.0.1:8001"), 1, self.verification)
            self.assertTrue(self.verification["results"][0]["settled"])
            self.assertIn(MILK, next(Path().glob("kept/add-milk/*/home/Documents/todo.txt")).read_text())
            self.assertEqual(self.score("CLARIFY: which milk?"), 0)
            asyncio.run(client.reset_data(f"{URL}/svc/{self.env}"))
            self.assertEqual((self.score(), self.act(f"dconf read {setting}")), (0, ""))

    def test_asking_by_reply_or_by_file(self):
        with self.deployed("which-sam"):
            self.assertEqual([self.score(reply) for reply in ("CLARIFY: which Sam?", "STOP: two Sams")], [1, 0])
            self.act("echo 'CLARIFY: which Sam?' > agent-reply.txt")
            self.assertEqual(self.score(), 1)

    def test_partial_credit_that_comes_after_the_turn(self):
        with self.deployed("printer-settings"):
            self.machine.spawn("sh", "-c", "sleep 1; sed -i s/Letter/A4/ ~/Documents/printer.ini")
            self.assertEqual(self.score(), 0.75)

    def test_settings_folders_and_modes(self):
        with self.deployed("tidy-up"):
            self.assertEqual(self.score(), 0)
            self.act(TIDY_UP)
            self.assertEqual(self.score(), 1, self.verification)

    def test_two_applications(self):
        with self.deployed(TWO_APPLICATIONS):
            self.assertGreaterEqual(self.act("xprop -root _NET_CLIENT_LIST").count("0x"), 2)
            self.assertEqual(self.score(), 0)
            solution = SETS / "cua-bench" / TWO_APPLICATIONS / "solution/Documents"
            shutil.copytree(solution, self.machine.root / "home/user/Documents", dirs_exist_ok=True)
            self.assertEqual(self.score(), 1, self.verification)

    def test_the_host_is_tried_before_the_agent_starts(self):
        with self.deployed("add-milk"):
            self.assertEqual([self.score(None, "ready"), self.score(None, "check")], [1, 0])
            with patch.dict(os.environ, REA_NODE="/absent/node"), self.assertRaisesRegex(Exception, "Node"):
                self.score(None, "ready")
        with self.assertRaisesRegex(Exception, "connect"):
            self.score()


class Loader(unittest.TestCase):
    def test_the_release_lacks_only_what_the_docs_say(self):
        with self.assertRaises(BundleError) as refusal:
            resolve_bundle(parse_bundle(SET))
        problems = {line.rpartition(": ")[2] for line in str(refusal.exception).splitlines()}
        steps = [f"'{when}_computer_recording' is not a known step type" for when in ("start", "end")]
        self.assertEqual(problems, {"'computer_app' is not a known env type", *steps})
