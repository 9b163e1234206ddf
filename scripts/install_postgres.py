"""Installs PostgreSQL for the tests if it is missing: from Debian or conda-forge."""

import os
import shutil
import subprocess
import sys

from scripts.postgres_server import FROM_CONDA, programs


def _from_debian() -> None:
    root = [] if os.getuid() == 0 else ["sudo"]
    apt = [*root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet", "--yes"]
    subprocess.run([*apt, "update"], check=True)
    subprocess.run([*apt, "install", "--no-install-recommends", "postgresql"], check=True)


def _from_conda_forge(conda: str) -> None:
    where = ["--prefix", str(FROM_CONDA), "--override-channels", "--channel", "conda-forge"]
    subprocess.run([conda, "create", "--yes", "--quiet", *where, "postgresql"], check=True)


def main() -> None:
    if programs():
        return
    conda = shutil.which("micromamba") or shutil.which("conda")
    # Under root the server runs as nobody, who may not be able to reach the checkout.
    if shutil.which("apt-get") and (os.getuid() == 0 or not conda):
        _from_debian()
    elif conda:
        _from_conda_forge(conda)
    else:
        sys.exit("Install PostgreSQL, and put its initdb on the PATH.")


if __name__ == "__main__":
    main()
