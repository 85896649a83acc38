"""How wasmtime is set up. Code runs only under the settings that it was compiled with."""

import wasmtime

# Just under the most that Windows gives a thread. Host calls use what the guest may not.
THREAD_STACK_BYTES, GUEST_CALL_STACK_BYTES = 255 << 20, 248 << 20


def new_engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    config.consume_fuel = True
    config.max_wasm_stack = GUEST_CALL_STACK_BYTES
    # It must be the larger, though nothing here is asynchronous. Config has no property for it.
    wasmtime._ffi.wasmtime_config_async_stack_size_set(config.ptr(), THREAD_STACK_BYTES)
    return wasmtime.Engine(config)


def signature_of(engine: wasmtime.Engine) -> bytes:
    """An empty module, compiled, holds wasmtime's version, its settings and the processor's."""
    return bytes(wasmtime.Module(engine, "(module)").serialize())
