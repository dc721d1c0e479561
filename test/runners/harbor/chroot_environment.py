"""A provider for Harbor that does with roots.py what its own does with Docker Compose."""

import asyncio
import contextlib
import shutil
import subprocess
from pathlib import Path

import roots
import yaml
from harbor.environments.base import BaseEnvironment, ExecResult
from harbor.environments.capabilities import EnvironmentCapabilities


class ChrootEnvironment(BaseEnvironment):
    @staticmethod
    def type():
        return "chroot"

    @property
    def capabilities(self):
        return EnvironmentCapabilities(docker_compose=True)

    def _validate_definition(self):
        assert (self.environment_dir / "Dockerfile").exists()

    async def start(self, force_build):
        self.services, self._running = {}, contextlib.ExitStack()
        compose = self.environment_dir / "docker-compose.yaml"
        services = yaml.safe_load(compose.read_text())["services"] if compose.exists() else {}
        for name in services.get("main", {}).get("depends_on", []):
            service = services[name]
            image = roots.build(self.environment_dir / service["build"]["context"] / "Dockerfile")
            container = self._add(name, roots.Container(image, variables=service["environment"]))
            container.wait_for(container.spawn(*image.command), *service["healthcheck"]["test"][1:])
        image = roots.build(self.environment_dir / "Dockerfile")
        main = self._add("main", roots.Container(image, hosts=f"127.0.0.1 {' '.join(services)}"))
        main.run("mkdir", "-p", "/logs/agent", "/logs/verifier", "/logs/artifacts")

    def _add(self, name, container):
        self.services[name] = self._running.enter_context(container)
        return container

    async def stop(self, delete):
        self._running.close()

    async def stop_service(self, service):
        self.services.pop(service).__exit__()

    def _file(self, path, service=None):
        return self.services[service or "main"].root / str(path).lstrip("/")

    async def upload_file(self, source_path, target_path):
        shutil.copyfile(source_path, self._file(target_path))

    async def upload_dir(self, source_dir, target_dir):
        shutil.copytree(source_dir, self._file(target_dir), dirs_exist_ok=True)

    async def download_file(self, source_path, target_path):
        await self.service_download_file(source_path, target_path)

    async def service_download_file(self, source_path, target_path, *, service=None):
        Path(target_path).write_bytes(self._file(source_path, service).read_bytes())

    async def download_dir(self, source_dir, target_dir):
        shutil.copytree(self._file(source_dir), target_dir, dirs_exist_ok=True)

    async def exec(self, command, cwd=None, env=None, timeout_sec=None, user=None):
        env, user = self._merge_env(env), self._resolve_user(user)
        return await self.service_exec(command, env=env, timeout_sec=timeout_sec, user=user)

    async def service_exec(self, command, *, service=None, cwd=None, env=None, timeout_sec=None, user=None):
        words = self.services[service or "main"].words("sh", "-c", command, user=user, variables=env)
        options = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True, "timeout": timeout_sec}
        done = await asyncio.to_thread(subprocess.run, words, **options)
        return ExecResult(stdout=done.stdout, stderr=done.stderr, return_code=done.returncode)
