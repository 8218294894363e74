# Wrote this folder, with release a2760e0 as `little-spider`.
study() {
    name=$1 && shift
    little-spider study "$@" --out "$name" --json >"$name.json"
    find "$name" -type f ! -name results.csv -delete
}
study plain --deals 1-6,51,51r-HCDS --positions 20k
study careful --deals 1-8 --dealer careful --positions 3k --quick
study players --deals 1-4 --player trained-100 --against greedy --winnable
echo 'def first(seen): return seen.options[0] if len(seen.history) < 9 else None' >mine.py
study own --deals 1-3 --player mine:first
rm -rf mine.py __pycache__
