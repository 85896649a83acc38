import heapq

def max_sliding_window(nums, k):
    heap = [(-nums[i], i) for i in range(k)]
    heapq.heapify(heap)
    ans = [heap[0][0]]
    for i in range(k, len(nums)):
        heapq.heappush(heap, (-nums[i], i))
        # throw away what has left the window
        while heap[0][1] <= i - k:
            heapq.heappop(heap)
        ans.append(heap[0][0])
    return ans
