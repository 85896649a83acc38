;; The extension module `_native`: what the guest needs and Python code cannot do.
(module
  (@dylink.0 (mem-info (memory 256 2) (table 2 0)))

  (import "env" "memory" (memory 0))
  (import "env" "__indirect_function_table" (table 0 funcref))
  (import "env" "__memory_base" (global $data i32))
  (import "env" "__table_base" (global $functions i32))
  (import "env" "__stack_pointer" (global $stack_pointer (mut i32)))
  (import "env" "setenv" (func $setenv (param i32 i32 i32) (result i32)))
  (import "env" "PyLong_AsLong" (func $PyLong_AsLong (param i32) (result i32)))
  (import "env" "PyLong_FromLong" (func $PyLong_FromLong (param i32) (result i32)))
  (import "env" "PyModuleDef_Init" (func $PyModuleDef_Init (param i32) (result i32)))
  (import "env" "PyObject_CallNoArgs" (func $PyObject_CallNoArgs (param i32) (result i32)))
  (import "env" "PyThreadState_Get" (func $PyThreadState_Get (result i32)))
  (import "env" "PyTuple_GetItem" (func $PyTuple_GetItem (param i32 i32) (result i32)))

  ;; Names, 16 bytes apart. The module's definition goes at 128, and those of its functions at 192.
  (data (global.get $data)
    "PYTHONHASHSEED\00."
    "0\00.............."
    "_native\00........"
    "pages\00.........."
    "on_deep_stack\00..")
  (elem (global.get $functions) $pages $on_deep_stack)

  (func $at (param $offset i32) (result i32)
    (i32.add (global.get $data) (local.get $offset)))

  ;; It runs before Python starts, and the builder has no other way to fix the hash seed.
  (func (export "__wasm_call_ctors")
    (drop (call $setenv (call $at (i32.const 0)) (call $at (i32.const 16)) (i32.const 1))))

  (func (export "PyInit__native") (result i32)
    ;; Each PyMethodDef has a name, a function, and METH_NOARGS or METH_VARARGS.
    (i32.store offset=192 (global.get $data) (call $at (i32.const 48)))
    (i32.store offset=196 (global.get $data) (global.get $functions))
    (i32.store offset=200 (global.get $data) (i32.const 4))
    (i32.store offset=208 (global.get $data) (call $at (i32.const 64)))
    (i32.store offset=212 (global.get $data) (i32.add (global.get $functions) (i32.const 1)))
    (i32.store offset=216 (global.get $data) (i32.const 1))
    ;; The PyModuleDef's m_name and m_methods.
    (i32.store offset=148 (global.get $data) (call $at (i32.const 32)))
    (i32.store offset=160 (global.get $data) (call $at (i32.const 192)))
    (call $PyModuleDef_Init (call $at (i32.const 128))))

  ;; pages() gives the size of memory, in pages of 64 KiB.
  (func $pages (param i32 i32) (result i32)
    (call $PyLong_FromLong (memory.size)))

  ;; on_deep_stack(function, pages) moves C's stack to new memory, and calls a function that must
  ;; never return. The linker gives only 1 MiB, too little for deep recursion through C.
  (func $on_deep_stack (param i32) (param $arguments i32) (result i32)
    (local $pages i32) (local $bottom i32) (local $top i32) (local $state i32)
    (local.set $pages
      (call $PyLong_AsLong (call $PyTuple_GetItem (local.get $arguments) (i32.const 1))))
    (local.set $bottom (memory.grow (local.get $pages)))
    (if (i32.eq (local.get $bottom) (i32.const -1)) (then unreachable))
    (local.set $bottom (i32.shl (local.get $bottom) (i32.const 16)))
    (local.set $top (i32.shl (memory.size) (i32.const 16)))
    ;; Python 3.14.0 has no call that sets the stack's bounds. Its thread state holds the top, the
    ;; soft limit and the hard limit at these offsets, which are checked against the old stack.
    (local.set $state (call $PyThreadState_Get))
    (if (i32.or
          (i32.lt_u (i32.load offset=708 (local.get $state)) (global.get $stack_pointer))
          (i32.gt_u (i32.load offset=712 (local.get $state)) (global.get $stack_pointer)))
      (then unreachable))
    (i32.store offset=708 (local.get $state) (local.get $top))
    (i32.store offset=712 (local.get $state) (i32.add (local.get $bottom) (i32.const 0x100000)))
    (i32.store offset=716 (local.get $state) (i32.add (local.get $bottom) (i32.const 0x80000)))
    (global.set $stack_pointer (local.get $top))
    (call $PyObject_CallNoArgs (call $PyTuple_GetItem (local.get $arguments) (i32.const 0)))))
