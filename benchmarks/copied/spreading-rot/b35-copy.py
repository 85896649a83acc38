from itertools import chain

def dump(g):
    for line in g:
        print(line)

def spreading_rot(grid):
    R, C = len(grid), len(grid[0])
    area = R*C
    stage = 2
    passes = 0

    while True:
        hits = 0
        passes += 1
        for i in range(R):
            for j in range(C):
                if grid[i][j] != stage: continue

                # look at the four sides
                for p, q in ((i-1,j), (i+1,j), (i,j-1), (i,j+1)):
                    if 0 <= p < R and 0 <= q < C and grid[p][q] == 1:
                        grid[p][q] = stage+1
                        hits += 1
        if hits == 0: break
        stage += 1

    still_ok = list(chain(*grid)).count(1)
    return -1 if still_ok else stage-2
