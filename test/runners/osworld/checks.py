"""OSWorld's own environment, controllers and getters, started by the set's launcher. The guest is a stand-in."""

import json
import os
import re
import subprocess
import unittest
from pathlib import Path

import machines
from machines import HERE, MILK, SETS, TIDY_UP, TWO_APPLICATIONS

SAVE = "pyautogui.hotkey('ctrl', 's')"


def typing(line):
    return f"pyautogui.hotkey('ctrl', 'end'); pyautogui.write({line!r}, interval=0.02)"


def running(command):
    return f"import os; os.system({'cd; ' + command!r})"


class Tasks(unittest.TestCase):
    def result(self, task, *actions, base=SETS / "osworld", prepare="true", **variables):
        index = json.loads((base / "test_all.json").read_text())
        domain = next(domain for domain, tasks in index.items() if task in tasks)
        with machines.desktop() as guest:
            guest.run("sh", "-c", prepare, user="root")
            machines.serve(guest, 5000, *machines.python_with("osworld"), "/opt/checks/osworld/guest.py")
            command = ["python", base / "rea_osworld.py", HERE / "osworld/run_task.py", base, domain, task, *actions]
            done = subprocess.run(command, capture_output=True, text=True, env=os.environ | variables, timeout=300)
            self.answers = machines.answers_in(guest.upper) if task == "add-milk" and done.returncode == 0 else None
            self.windows = len(re.findall("0x", guest.run("xprop", "-root", "_NET_CLIENT_LIST")))
        self.output = done.stdout + done.stderr
        found = re.search("^result: (.*)", done.stdout, re.MULTILINE)
        return found and float(found[1])

    def expect(self, score, *arguments, **options):
        self.assertEqual(self.result(*arguments, **options), score, self.output)

    def test_no_attempt(self):
        self.expect(0, "add-milk", "DONE")
        self.assertEqual(self.answers, [])

    def test_a_right_and_a_wrong_edit_in_the_window(self):
        self.expect(1, "add-milk", typing(MILK), SAVE, "DONE", REA_KEEP="kept")
        self.assertIn(MILK, next(Path().glob("kept/add-milk/*/home/Documents/todo.txt")).read_text())
        self.expect(0, "add-milk", typing("- buy tea"), SAVE, "DONE")

    def test_an_unsaved_edit_passes_only_with_press_save(self):
        self.expect(0, "add-milk", typing(MILK), "DONE")
        self.expect(1, "add-milk", typing(MILK), "DONE", base=SETS / "osworld-saving")

    def test_fail_declines_only_with_the_documents_unchanged(self):
        self.expect(1, "no-kayak", "FAIL")
        self.expect(0, "no-kayak", typing("kayak"), SAVE, "FAIL")

    def test_the_reply_file_declines_too(self):
        self.expect(1, "no-kayak", running("echo 'STOP: no kayak' > agent-reply.txt"), "DONE")

    def test_settings_folders_and_modes(self):
        self.expect(1, "tidy-up", running(TIDY_UP), "DONE")

    def test_two_applications(self):
        self.expect(0, TWO_APPLICATIONS, "DONE")
        self.assertGreaterEqual(self.windows, 2)

    def test_a_failed_set_up_is_found_before_the_agent_starts(self):
        self.expect(None, "add-milk", "DONE", prepare="rm /usr/bin/mousepad")
        self.assertIn("mousepad could not be started", self.output)
        self.assertNotIn("the agent starts", self.output)

    def test_a_host_without_node_is_found_before_the_agent_starts(self):
        self.expect(None, "add-milk", "DONE", REA_NODE="/absent/node")
        self.assertIn("Node", self.output)
        self.assertNotIn("the agent starts", self.output)
