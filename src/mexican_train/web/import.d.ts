// What the server understood of a sheet: server/sheet_preview.py.

type CellRole = "name" | "label" | "score" | "total" | "out" | null;

interface SheetPreview {
  columns: string[];
  rows: { key: string; cells: [string, CellRole][] }[];
  players_in: "rows" | "columns";
  questions: { key: string; text: string; answers: [string, string][] }[];
  is_settled: boolean;
  notices: string[];
  result: {
    players: string[];
    totals: number[];
    leavers: number[];
    played: number;
    to_come: number;
  } | null;
  problem: string | null;
}
