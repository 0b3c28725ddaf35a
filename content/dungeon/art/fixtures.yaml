# Fixed things that are not part of a circuit.
sprites:
  exit:
    rows: |
      ..........kkkkkk
      ..........kwwYYk
      ..........kYYyyk
      .......kkkkSssDk
      .......kwwYYssDk
      .......kYYyyDDDk
      ....kkkkSssDssdk
      ....kwwYYssDssdk
      ....kYYyyDDDDDdk
      .kkkkSssDssDsDdk
      .kwwYYssDssDDDdk
      .kYYyyDDDDDdDddk
      .kSssDssDsDDdDdk
      .kSssDsDDDDddddk
      .kDDDDDddddddddk
      .kkkkkkkkkkkkkkk
  boulder:
    rows: |
      .....kkkkk......
      ...kkttttBkk....
      ..kttwtttBBbk...
      .kttttttBUBbbk..
      .ktttttBBUbbbbk.
      kBttttBBUbbBbbUk
      kBBttBBBbUbbbbUk
      kBBBBBBbbbUUbUUk
      kBBBUBBbbbbbbUUk
      kBBUtBBbbbbbUUUk
      kbBUBBbbbbUUUUUk
      kbbbUbbbbUUbUUuk
      .kbbbbbUUUUUUuk.
      ..kUUUUUUUUuuk..
      ...kkUUuuuukk...
      .....kkkkkk.....
  door:
    rows: |
      kkkkkkkkkkkkkkkk
      kSSSSSDSSDSSSSsk
      kSsssskkkkssssDk
      kSsskkBBUBkkssDk
      kDDkBUBbUBbUkDDk
      kSkBbUBbUBbUbkDk
      kSkSssSssssDDkDk
      kSkBbUBbUBbUbkDk
      kDkBbUYyyobUbkdk
      kSkBbUykkobUbkDk
      kSkBbUykkobUbkDk
      kSkBbUyyoobUbkDk
      kDkSssSssssDDkdk
      kSkBbUBbUBbUbkDk
      kskbUubUubUuUkDk
      kkkkkkkkkkkkkkkk
  door_blue:
    extends: door
    recolour: {Y: c, y: c, o: A, B: A, b: a, U: n, u: k}
  door_red:
    extends: door
    recolour: {Y: f, y: f, o: R, B: R, b: r, U: m, u: k}
  door_green:
    extends: door
    recolour: {Y: w, y: w, o: l, B: l, b: G, U: g, u: k}
  door_open:
    rows: |
      kkkkkkkkkkkkkkkk
      kSSSSSDSSDSSSSsk
      kSsssskkkkssssDk
      kSsskkKKKKkkssDk
      kDDkBkKKKKKKkDDk
      kSkBbk......KkDk
      kSkSsk.......kDk
      kSkBbk.......kDk
      kDkBbk.......kdk
      kSkByk.......kDk
      kSkBbk.......kDk
      kSkBbk.......kDk
      kDkSsk.......kdk
      kSkBUk.......kDk
      kskUk........kDk
      kkkk.........kkk
  zombie_toast_spawner:
    rows: |
      ....kkkkkkk.....
      ...kbBBbBBbk....
      ...kBtlttGBk....
      ..kkBttttlBkk...
      .kSSkkkkkkkssk..
      kSwwSSSSSSSssDk.
      kSwkSSSSSSkssDRk
      kSwRkkSSkkRsDsrk
      kSSRYRSSRYRskkk.
      kSSSSSSSSSSskk..
      kSSkwkwwkwkskDk.
      kSSskkrrkkssDDk.
      kssssssssDDDDdk.
      kdDDDDDDDdddddk.
      .kDDkkkkkkkDDk..
      ..kk.......kk...
  portal:
    frames:
      - |
        ......kkkk......
        ....kkvvvvkk....
        ...kvvPpppvvk.w.
        ..kvvPPPPpkvvk..
        ..kvPPpvvPpkvk..
        .kvPppkppvpkpPk.
        .kvPpkkkpvvkpPk.
        .kvpkpvwwvpkpPk.
        .kvpkpvwwvpkpPk.
        .kvpkvvpkkkpPPk.
        .kvpkpvppkppPPk.
        ..kvkpPvvpPPPk..
        ..kvvkpPPPPPPk..
        ...kvPpppPPPk...
        .v..kkPPPPkk....
        ......kkkk......
      - |
        ......kkkk......
        .v..kkvvvvkk....
        ...kvvpppPvvk...
        ..kvvkkkkpPvvk..
        ..kvkpppkkpPvk..
        .kvkpPvvpkpPPPk.
        .kvpPvvvvkpPPPk.
        .kvpPvpwwkpPPPk.
        .kvPPpkwwpvPpPk.
        .kvPPpkvvvvPpPk.
        .kvPPpkpvvPpkPk.
        ..kvPpkkpppkPk..
        ..kvvPpkkkkPPk..
        ...kvPPpppPPk.w.
        ....kkPPPPkk....
        ......kkkk......
  portal_red:
    extends: portal
    recolour: {p: m, P: r, v: R}
  portal_blue:
    extends: portal
    recolour: {p: n, P: a, v: A}
  portal_green:
    extends: portal
    recolour: {p: g, P: G, v: l}
  portal_yellow:
    extends: portal
    recolour: {p: b, P: o, v: y}
  portal_grey:
    extends: portal
    recolour: {p: D, P: s, v: S}
