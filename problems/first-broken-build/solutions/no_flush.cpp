// Bisection.
// Too slow: its first question stays in the buffer, so each side waits for the other.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int low = 1, high;
  scanf("%d", &high);
  while (low < high) {
    const int middle = low + (high - low) / 2;
    printf("? %d\n", middle);
    char reply[8];
    scanf("%7s", reply);
    if (reply[0] == 'b') {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  printf("! %d\n", low);
}
