:- module(queens, [queens_gt/2, queens_perm/2, queens_inc/2]).

peaceful(Board) :-
    \+ ( nth1(R1, Board, C1), nth1(R2, Board, C2), R1 < R2, ( C1 =:= C2 ; abs(C1 - C2) =:= R2 - R1 ) ).

queens_gt(N, Board) :- length(Board, N), maplist(between(1, N), Board), is_set(Board), peaceful(Board).
queens_perm(N, Board) :- numlist(1, N, Columns), permutation(Columns, Board), peaceful(Board).
queens_inc(N, Board) :- numlist(1, N, Rows), foldl(extend(N), Rows, [], Board).

extend(N, _, Above, Board) :- between(1, N, Column), append(Above, [Column], Board), peaceful(Board).

solution_count(N, Count) :- aggregate_all(count, queens_perm(N, _), Count).

list_all(N) :-
    findall(B, queens_inc(N, B), Boards),
    length(Boards, Count),
    format("All solutions for N = ~d:~n", [N]),
    forall(nth1(I, Boards, Board), format("  Solution ~d: ~w~n", [I, Board])),
    format("Total: ~d solutions~n", [Count]).

display_board(N) :-
    forall(member(Approach, [queens_gt, queens_perm, queens_inc]),
           (   once(call(Approach, N, Board))
           ->  format("=== ~w: ~w ===~n", [Approach, Board]), border(N), maplist(row(N), Board)
           ;   format("=== ~w: none for N = ~w ===~n", [Approach, N])
           )).

border(N) :- forall(between(1, N, _), write('+---')), writeln(+).
row(N, Q) :- forall(between(1, N, C), ( C == Q -> write('| Q ') ; write('|   ') )), writeln('|'), border(N).

verify_approaches(N) :-
    format("Verifying the 3 approaches on a ~wx~w board~n", [N, N]),
    findall(Count, ( nth1(I, [queens_gt, queens_perm, queens_inc], Approach),
                     aggregate_all(count, call(Approach, N, _), Count),
                     format("~w. ~w/2~t~20|~w solutions~n", [I, Approach, Count]) ), Counts),
    ( sort(Counts, [_]) -> writeln('OK: they agree') ; writeln('MISMATCH') ).
