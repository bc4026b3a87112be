"""The calls about game files, which answer as the routes under /api/files do."""

from typing import Any

from banmen.core.limits import Stop
from banmen.hall import jobs


class FileCalls:
    def files_read(self, files: list[dict[str, Any]], start: int = 0) -> Any:
        return jobs.run(jobs.files("read", {"files": files, "start": start}), Stop())

    def files_formats(self, record: object) -> Any:
        return jobs.run(jobs.files("formats", {"record": record}), Stop())

    def files_write(self, record: object, to: str) -> Any:
        return jobs.run(jobs.files("write", {"record": record, "to": to}), Stop())
