# Each ramp runs from dark to light. In a sprite, "." is transparent.
palettes:
  default:
    # outline and stone
    k: "#14101c"
    K: "#241d30"
    d: "#3a3348"
    D: "#575068"
    s: "#7f7c94"
    S: "#aeb0c2"
    w: "#f2efe6"
    # green
    e: "#16261f"
    E: "#1f3628"
    g: "#2f5233"
    G: "#4f8440"
    l: "#93c25a"
    # earth and wood
    u: "#33231f"
    U: "#54392b"
    b: "#7d5738"
    B: "#a67f50"
    t: "#cfae7c"
    # skin
    F: "#b97a62"
    f: "#e8b796"
    # red
    m: "#5e1a2b"
    r: "#a82c3a"
    R: "#e2574c"
    # fire and gold
    o: "#e0822e"
    y: "#f4c04a"
    Y: "#fdf0a0"
    # blue
    n: "#1f2f5c"
    a: "#35609f"
    A: "#5fa8d8"
    c: "#aee8ee"
    # purple
    p: "#47266b"
    P: "#8348b0"
    v: "#cf8fdc"
