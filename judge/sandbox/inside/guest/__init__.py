"""The child of the WebAssembly back end. These modules can be imported only in the guest."""
