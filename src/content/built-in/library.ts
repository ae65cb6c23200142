/**
 * The built-in scripts that every game has. A game can replace one by declaring the same name. This text is
 * part of every game's fingerprint, so any edit to it, even to a comment, invalidates snapshots and replays.
 */
export const LIBRARY = `# Gives its contents once, and stays open.
event chest(contents: item = coin, count: int = 1, sprite: sprite = chest_closed,
            open_sprite: sprite = chest_open)
  var opened = false
  page
    on talk
      if not has_room(contents, count)
        say "You cannot carry any more of this: {contents}."
        return
      end
      opened = true
      give contents, count
      sound chest
      if count == 1
        say "You found: {contents}."
      else
        say "You found: {contents} × {count}."
      end
    end
  page when opened
    look open_sprite
end

# Shows its text.
event sign(text: text = "The words have worn away.", speaker: text = "", sprite: sprite = sign)
  on talk
    say text, speaker: speaker
  end
end

# Opens when it is walked into, spending its key if it has one, and stays open.
# With opens_on, only that signal opens it. With a map, walking through it leads there.
event door(key: item = none, opens_on: signal = none, closes_on: signal = none, map: map = none,
           to: place = none, sprite: sprite = door_closed, open_sprite: sprite = door_open)
  var open = false
  on signal opens_on
    if not open
      open = true
      sound door
    end
  end
  on signal closes_on
    open = false
  end
  page
    solid
    on talk
      open = try_door(key, opens_on)
    end
    on touch
      open = try_door(key, opens_on)
    end
  page when key != none and sprite == door_closed
    look door_locked
    solid
    on talk
      open = try_door(key, opens_on)
    end
    on touch
      open = try_door(key, opens_on)
    end
  page when open
    look open_sprite
    through
    on contact
      pass_door map, to
    end
    # One that is drawn on a wall cannot be stepped on, so leaning on it counts.
    on parallel
      wait until blocked(self) and is_pushed()
      pass_door map, to
    end
end

common pass_door(map: map, to: place)
  if map != none or to != none
    hold
    fade_out 12
    transfer map, to
    fade_in 12
  end
end

common try_door(key: item, opens_on: signal): bool
  if opens_on != none
    say "It will not move. Something else must open it."
    return false
  end
  if key != none and not take(key)
    sound refuse
    say "It is locked. You need: {key}."
    return false
  end
  sound door
  return true
end

# An item on the ground that is picked up once in the whole game.
event key(item: item = key, count: int = 1, sprite: sprite = key)
  through
  on contact
    if has_room(item, count)
      give item, count
      remove forever: true
    end
  end
  page
  page when sprite == key and icon(item) != none
    look icon(item)
end

# The same, but back each time that the hero enters the map. Pots drop these.
event pickup(item: item = coin, count: int = 1, sprite: sprite = coin)
  through
  on contact
    if has_room(item, count)
      give item, count
      remove
    end
  end
  page
  page when sprite == coin and icon(item) != none
    look icon(item)
end

# Sells up to three kinds of goods.
event shop(goods: item = potion, price: int = 10, goods_2: item = none, price_2: int = 10,
           goods_3: item = none, price_3: int = 10, money: item = coin,
           greeting: text = "What will it be?", sprite: sprite = merchant)
  on talk
    repeat
      choose "{greeting}\\n{money}: {item_count(money)}"
      option "{goods} ({price})" when goods != none
        shop_sell goods, price, money
      option "{goods_2} ({price_2})" when goods_2 != none
        shop_sell goods_2, price_2, money
      option "{goods_3} ({price_3})" when goods_3 != none
        shop_sell goods_3, price_3, money
      cancel "Nothing, thanks"
        return
      end
    end
  end
end

common shop_sell(goods: item, price: int, money: item)
  if not has_room(goods)
    say "You cannot carry any more of this: {goods}."
  else if take(money, price)
    give goods
  else
    sound refuse
    say "You are {price - item_count(money)} short."
  end
end

# Breaks, and may drop something. With the grass sprite and through, it is grass.
event pot(drops: item = none, count: int = 1, chance: int = 100, hp: int = 1, sprite: sprite = pot)
  on defeated
    if drops != none and chance(chance)
      spawn pickup, item: drops, count: count
    end
  end
end

# A lever that is thrown by talking or by any attack, and stays as it was left.
# As a plate, it is down while the hero or an event is on it. With once, it never goes off again.
event switch(sends: signal = none, sends_off: signal = none, plate: bool = false, once: bool = false,
             sprite: sprite = switch_off, on_sprite: sprite = switch_on)
  var is_on = false
  page
    on talk
      is_on = throw_switch(is_on, once, sends, sends_off)
    end
    on hit
      is_on = throw_switch(is_on, once, sends, sends_off)
    end
  page when is_on
    look on_sprite
    on talk
      is_on = throw_switch(is_on, once, sends, sends_off)
    end
    on hit
      is_on = throw_switch(is_on, once, sends, sends_off)
    end
  page when plate
    through
    on parallel
      if is_weighed_down() != is_on
        is_on = throw_switch(is_on, once, sends, sends_off)
      end
      if is_on and on_sprite == switch_on
        look plate_down
      else if is_on
        look on_sprite
      else if sprite == switch_off
        look plate_up
      else
        look none
      end
    end
end

common throw_switch(was_on: bool, once: bool, sends: signal, sends_off: signal): bool
  if was_on and once
    return true
  end
  sound switch
  if was_on
    signal sends_off
  else
    signal sends
  end
  return not was_on
end

common is_weighed_down(): bool
  for each one in events_at(self)
    if one != self and distance_to(one) <= 8
      return true
    end
  end
  return distance_to(player) <= 8
end

# Slides a tile when the hero leans on it, and is back in its place when they come again.
event push_block(cells: int = 2, sprite: sprite = block)
  solid
  on bump
    while is_pushed()
      wait 8
      let way = turned(direction_to(player), 2)
      let back = turned(way, 2)
      let cells_left = max(cells, 1)
      # It starts on a tile only if the whole tile is clear, so that it does not stop between two.
      while cells_left > 0 and (cells_left < cells or is_pushed())
        if not can_step(way, min(cells_left, 2)) or not step(way, skip: true)
          break
        end
        if cells_left >= cells
          sound push
        end
        # If someone steps in and stays for a second, it springs back, and the hero makes way.
        let tries = 0
        while cells_left > 1 and not step(way, skip: true)
          tries += 1
          if tries > 60 and step(back, skip: true)
            cells_left = 0
          else if tries > 60 and direction_to(player) == back and distance_to(player) < 16 + 4 * lanes()
            knock_back player, 1, angle: back
          end
        end
        cells_left -= 2
        if cells_left <= 0
          wait 1
        end
      end
    end
  end
end

# Heals the hero, and is where they come back after a defeat.
event save_point(sprite: sprite = save_point)
  on talk
    heal player
    checkpoint
    save
    say "You feel rested."
  end
end

on use potion
  if player.hp == player.max_hp
    say "You are not hurt."
  else
    take potion
    heal player, 4
  end
end
`;
