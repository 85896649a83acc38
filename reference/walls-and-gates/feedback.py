from .cases import one_gate as one_gate
