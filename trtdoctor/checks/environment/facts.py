"""What an environment implies, and the values that it gives to every rule's texts."""

from trtdoctor import compatibility
from trtdoctor.environment import Component, Environment
from trtdoctor.versions import Version, dotted, parse_version


def on_windows(environment: Environment) -> bool:
    system = environment.in_use("os")
    return bool(system and "win" in system.version.lower().replace("darwin", ""))


def on_jetson(environment: Environment) -> bool:
    names = " ".join(gpu.name.lower() for gpu in environment.gpus)
    modules = any(word in names for word in ("jetson", "orin", "xavier", "tegra", "tx2", "nano", "thor"))
    return modules or bool(environment.copies("l4t") or environment.copies("jetpack"))


def cuda_in_use(environment: Environment) -> Component | None:
    """The CUDA that TensorRT was built for says more than a toolkit that happens to be installed."""
    return environment.in_use("tensorrt-cuda") or environment.in_use("cuda")


def driver_cuda(environment: Environment) -> Version:
    """The newest CUDA that the driver runs."""
    if stated := environment.in_use("driver-cuda"):
        return stated.number
    driver = environment.in_use("driver")
    return compatibility.newest_cuda(driver.number) if driver else ()


def values(environment: Environment) -> dict[str, str]:
    """Only what is known. docs/environment.md lists the names."""
    found = {
        f"{name}_version": component.version
        for name in ("tensorrt", "cuda", "cudnn", "driver", "jetpack")
        if (component := environment.in_use(name))
    }
    if (python := environment.in_use("python")) and python.path:
        found["python"] = python.path
    found |= _cuda_values(environment) | _gpu_values(environment)
    tensorrt = environment.in_use("tensorrt")
    if tensorrt and (release := compatibility.release(tensorrt.number)):
        found |= {"cudnn_wanted": release["cudnn"], "tensorrt_pin": dotted(tensorrt.number[:3]) + ".*"}
    return {name: value for name, value in found.items() if value}


def _cuda_values(environment: Environment) -> dict[str, str]:
    windows, ceiling = on_windows(environment), driver_cuda(environment)
    found = {"driver_cuda": dotted(ceiling)}
    if ceiling >= (11,) and not on_jetson(environment):  # Older CUDAs and Jetsons have no wheels.
        found["wheel_cuda"] = str(ceiling[0])
    if not (cuda := cuda_in_use(environment)) or not cuda.number:
        return found
    found["cuda_major"] = str(cuda.number[0])
    for name, needed in (
        ("lowest_driver", compatibility.lowest_driver(cuda.number, windows=windows)),
        ("toolkit_driver", compatibility.toolkit_driver(cuda.number, windows=windows)),
    ):
        driver = environment.in_use("driver")
        if not driver or driver.number < parse_version(needed):  # Never advise a driver older than the one there.
            found[name] = needed
    return found


def _gpu_values(environment: Environment) -> dict[str, str]:
    if not environment.gpus:
        return {}
    gpu = environment.gpus[0]
    found = {"gpu": gpu.name, "capability": gpu.compute_capability, "sm": gpu.compute_capability.replace(".", "")}
    if row := compatibility.architecture(gpu.compute_capability):
        found |= {name: row[name] for name in ("first_tensorrt", "first_cuda")}
        found["last_tensorrt"] = row["last_tensorrt"].removesuffix("current")
    return found
