# Wrote this folder, with release f201ad4 as `little-spider`.
study() {
    name=$1 && shift
    little-spider study "$@" --out "$name" --json >"$name.json"
    find "$name" -type f ! -name results.csv -delete
}
study careful --deals 1-8 --dealer careful --positions 3k --quick
study names --deals 1,51,51r-HCDS --positions 50k --quick
study players --deals 1-6 --player trained-100 --against greedy
