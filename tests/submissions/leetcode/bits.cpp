class Solution {
    vector<vector<string>> boards;

    void place(vector<string> &board, int row, int columns, int left, int right) {
        int n = board.size();
        if (row == n) return boards.push_back(board);
        for (int column = 0; column < n; column++) {
            int bit = 1 << column;
            if ((columns | left | right) & bit) continue;
            board[row][column] = 'Q';
            place(board, row + 1, columns | bit, (left | bit) << 1, (right | bit) >> 1);
            board[row][column] = '.';
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> board(n, string(n, '.'));
        place(board, 0, 0, 0, 0);
        return boards;
    }

    int totalNQueens(int n) { return solveNQueens(n).size(); }
};

int main() { cout << Solution().totalNQueens(8) << endl; }
