"""The WebAssembly back end: each child is a fresh instance of CPython under wasmtime.

`backend` is the judge's side. Only the process `runtime` loads wasmtime.
"""
