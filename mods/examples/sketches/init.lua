-- A .sketch file has lines such as "r = ff0000", and then rows of those letters. A dot is clear.
game.file_type("texture", ".sketch", function(text)
  local colors, rows = {}, {}
  for line in text:gmatch("[^\r\n]+") do
    local letter, r, g, b = line:match("(%a) = (%x%x)(%x%x)(%x%x)")
    if letter then
      colors[letter] = {tonumber(r, 16), tonumber(g, 16), tonumber(b, 16)}
    else
      rows[#rows + 1] = line
    end
  end
  assert(#rows > 0, "it has no rows")
  local image = game.image(#rows[1], #rows)
  for y, row in ipairs(rows) do
    for x, letter in row:gmatch("()([^.])") do
      local color = colors[letter]
      if not color then error(("row %d has the letter %s, which has no colour"):format(y, letter)) end
      image:set(x - 1, y - 1, table.unpack(color))
    end
  end
  return image
end)

local function is_drawn(image, x, y)
  return x >= 0 and y >= 0 and x < image.width and y < image.height and select(4, image:get(x, y)) > 0
end

-- {"outline": [r, g, b]} colours each clear pixel that touches a drawn one.
game.step("texture", "outline", function(image, color)
  local result = game.image(image.width, image.height)
  for y = 0, image.height - 1 do
    for x = 0, image.width - 1 do
      if is_drawn(image, x, y) then
        result:set(x, y, image:get(x, y))
      elseif is_drawn(image, x - 1, y) or is_drawn(image, x + 1, y)
          or is_drawn(image, x, y - 1) or is_drawn(image, x, y + 1) then
        result:set(x, y, table.unpack(color))
      end
    end
  end
  return result
end)
