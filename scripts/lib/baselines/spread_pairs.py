"""The greatest difference between two numbers, by trying every pair."""

input()
a = list(map(int, input().split()))
print(max(x - y for x in a for y in a))
