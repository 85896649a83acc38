from .cases import lake as lake
