from .cases import one_way_door as one_way_door
