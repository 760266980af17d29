#include <stdio.h>
#include <stdlib.h>

int n, columns[32];

void place(int row) {
    if (row == n) {
        for (int r = 0; r < n; r++, puts(""))
            for (int c = 0; c < n; c++) printf("%c ", columns[r] == c ? 'Q' : '.');
        puts("");
        return;
    }
    for (int c = 0; c < n; c++) {
        int r = 0;
        while (r < row && columns[r] != c && abs(columns[r] - c) != row - r) r++;
        if (r == row) columns[row] = c, place(row + 1);
    }
}

int main(void) {
    printf("Enter the number of queens:\n");
    scanf("%d", &n);
    place(0);
}
