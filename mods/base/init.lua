-- The base mod's rules, a file for each thing. What the things look like, and how they are made, is JSON.
local storage = require("things.storage")
local machine = require("things.machine")
local buckets = require("things.buckets")
local lock = require("barrows.locks")
require("things.workbench")
require("things.furnace")
require("things.kettle")
require("things.farming")
require("things.signs")
require("things.fire")
require("things.bow")
require("things.dummy")
require("things.beds")
require("things.graves")
require("creatures.livestock")
require("creatures.barrow_king")
require("signals.switches")
require("signals.wire")
require("barrows.traps")
require("barrows.treasures")

-- What a mod that depends on this one gets from game.import("base").
return {storage = storage, machine = machine, bucket = buckets, lock = lock}
