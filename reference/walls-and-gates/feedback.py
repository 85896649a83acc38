from .cases import row_of_gates as row_of_gates
