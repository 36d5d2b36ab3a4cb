// Bisection.
// Wrong: a broken middle may itself be the answer, and it is dropped. n = 3, first = 2 is enough.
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
      high = middle - 1;
    } else {
      low = middle + 1;
    }
  }
  printf("! %d\n", low);
}
