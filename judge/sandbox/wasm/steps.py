"""The lines that a runtime prints as it starts."""

WAITING = "Waiting for another judge to build the WebAssembly sandbox"
BUILDING = "Building the WebAssembly sandbox, once, in about a minute: step 1 of 2"
COMPILING = "Building the WebAssembly sandbox, once, in about a minute: step 2 of 2"
STEPS = (WAITING, BUILDING, COMPILING)
# The last, before the name of the compiled guest's file.
READY = "ready "
