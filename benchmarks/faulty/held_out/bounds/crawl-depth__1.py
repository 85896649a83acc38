def crawl_depth(links, start, k):
	levels = [[start]]
	known = {start}
	while len(levels) < k:
		fresh = []
		for page in levels[-1]:
			for target in links[page]:
				if target not in known:
					known.add(target)
					fresh.append(target)
		if not fresh:
			break
		levels.append(fresh)
	return levels
