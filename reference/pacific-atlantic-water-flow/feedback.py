from .cases import basin as basin
