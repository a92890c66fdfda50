std = "lua54"
read_globals = {"game"}
max_line_length = 110
