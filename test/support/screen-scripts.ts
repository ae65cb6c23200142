// Scripts that between them use all of the syntax of lists, records, tables, panels, menus and codes.

export const WARES =
  'name,label,price,weight,item,tags\nrod,Rod,5,1.5,key,"a, b"\nherb,"Herb, dried",2,,potion,\n';

const WARE_TABLE =
  'saved table ware(label: text, price: int, weight = 0.5, item: item, tags: list of text) from "wares.csv"';

export const SCREEN_SCRIPTS = [
  `record quest(title: text, stage = 0, prizes: list of item = [])
global quests: list of quest = [quest("Rats")]
global grid = filled(filled(0, 3), 3)
common total(numbers: list of int): int
  let sum = 0
  for each n in numbers
    sum += n
  end
  return sum
end
on parallel
  append quests, quest("Herbs", stage: 2, prizes: [coin])
  quests[0].stage += total(grid[1])
  grid[1][2] = length(quests)
  sort quests, by: stage, descending: true
  shuffle quests[1].prizes
  insert grid, 0, slice(pick(grid), 0, 3)
  remove_at grid, 3
  log "{quests[0]} {contains(grid, [0, 0, 0])} {find(items(), coin)}"
  wait 3
end`,
  `${WARE_TABLE}
global last: ware = rod
on parallel
  for each w in ware
    w.price += 1
    append w.tags, "{w}"
  end
  let rows = ware
  sort rows, by: weight
  last = ware["{rows[0]}"]
  log "{last.label} {ware.rod.tags[0]} {ware[1].item}"
  wait 5
end`,
  `global mp = 3
panel status at top_left, frame: true when mp >= 0
  let word = pad_left("{mp}", 3, "0")
  label "{colour red}MP{/colour} {word}"
  row
    gauge mp, 12, colour: blue
    column
      for each thing in items()
        icon thing, count: item_count(thing)
      end
    end
  end
  if mp > 5
    minimap width: 40, height: 30
  end
end
on parallel
  mp = clamp(mp + 1, 0, 12)
  give coin
end`,
  `${WARE_TABLE}
on parallel
  menu "Shop"
  option w.label, icon: w.item, detail: "{w.price}", enabled: w.price < 9 for each w in ware when w.weight > 0
    give w.item
    w.price *= 2
  option "Talk", tab: "More", help: "Say {icon coin} hello"
    choose "Well?"
    option "{n}" for each n in [1, 2, 3] when n != 2
      log "{n}"
    timeout 4
    end
  cancel "Leave"
  timeout 20
    log "late"
  end
end`,
  `global hero_name = "Ren"
on start
  show_text 1, "{size 150}{hero_name}{/size} {icon potion}", 20, 20, anchor: top_left, keep: true
  show_gauge 2, 1, 3, 20, 40, 30, 4
  float_text "{shake}+5{/shake}", player, colour: yellow
  say "The {colour red}slimes{/colour}, {hero_name}.{pause 3} {join(split("1,2", ","), "+")}"
  say "{speed 9}{ruby か}c{/ruby}{/speed} {upper(replace(hero_name, "e", "ee"))}"
  let code = ask_number("Code?", digits: 2)
  hero_name = ask_text("Name {code}?", max_length: 4)
end`,
];
