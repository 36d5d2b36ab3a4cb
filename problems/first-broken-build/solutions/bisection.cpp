// Halves the range that holds the answer.
// At most 30 tries.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int low = 1, high;
  scanf("%d", &high);
  while (low < high) {
    const int middle = low + (high - low) / 2;
    printf("? %d\n", middle);
    fflush(stdout);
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
