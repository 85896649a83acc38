"""How wasmtime is set up. Code runs only under the settings that it was compiled with."""

import platform

import wasmtime

# Just under the most that Windows gives a thread. Host calls use what the guest may not.
THREAD_STACK_BYTES, GUEST_CALL_STACK_BYTES = 255 << 20, 248 << 20

# Without these, an image built on one cloud machine needs no compiling on another.
UNEVEN_X86_FEATURES = (
    *("avx_vnni", "avx512bitalg", "avx512dq", "avx512f", "avx512vbmi", "avx512vl", "avx512vnni"),
    "apx",
)


def new_engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    config.consume_fuel = True
    config.max_wasm_stack = GUEST_CALL_STACK_BYTES
    # It must be the larger, though nothing here is asynchronous. Config has no property for it.
    wasmtime._ffi.wasmtime_config_async_stack_size_set(config.ptr(), THREAD_STACK_BYTES)
    if platform.machine() == "x86_64":
        for feature in UNEVEN_X86_FEATURES:
            config.cranelift_flag_set(f"has_{feature}", "false")
    return wasmtime.Engine(config)


def signature_of(engine: wasmtime.Engine) -> bytes:
    """An empty module, compiled, holds wasmtime's version, its settings and the processor's."""
    return bytes(wasmtime.Module(engine, "(module)").serialize())
