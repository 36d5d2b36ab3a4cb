# Does what each request says. Time O(n q).
n, q = map(int, input().split())
load = [0, *map(int, input().split())]
for _ in range(q):
    kind, first, second = map(int, input().split())
    if kind == 1:
        load[first] = second
    else:
        print(sum(load[first : second + 1]))
