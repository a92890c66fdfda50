// Reading and checking server.json.
#include "sim/hosting/rules.h"

#include "core/os/file.h"
#include "protocol/messages.h"

static const Field FIELDS[] = {
    {FIELD(HostRules, title, FIELD_TEXT)},
    {FIELD(HostRules, max_players, FIELD_INT), .min = 1, .max = PLAYERS_MAX},
    {FIELD(HostRules, operators, FIELD_LIST)},
    {FIELD(HostRules, allow_list, FIELD_BOOL)},
    {FIELD(HostRules, allowed, FIELD_LIST)},
    {FIELD(HostRules, owner, FIELD_TEXT)},
    {FIELD(HostRules, combat, FIELD_BOOL)},
    {FIELD(HostRules, difficulty, FIELD_CHOICE), .choices = DIFFICULTY_NAMES},
    {FIELD(HostRules, sleepers, FIELD_ANY)},
    {FIELD(HostRules, cell_radius, FIELD_INT), .min = 1, .max = CELL_RADIUS_MAX},
    {FIELD(HostRules, horizon, FIELD_INT), .max = HORIZON_MAX_DISTANCE},
    {FIELD(HostRules, history_days, FIELD_INT), .max = 36500},
    {FIELD(HostRules, announce, FIELD_BOOL)},
    {0},
};

static const char FIRST_FILE[] =
    "{\n"
    "  \"max_players\": 16,\n"
    "  \"operators\": [],     // Names or keys of those who may use every command.\n"
    "  \"allow_list\": false, // Lets in only operators, and those in \"allowed\" or added by `allow`.\n"
    "  \"allowed\": [],\n"
    "  \"combat\": false,     // Whether players can hurt each other.\n"
    "  // \"difficulty\": \"normal\",\n"
    "  \"sleepers\": \"100%\", // How many must be in bed for the night to pass: a share, or a number.\n"
    "  \"announce\": false    // Whether a server with no window answers searches of the local network.\n"
    "}\n";

// -1 unless it is such as "50%".
static int percent_in(Json value) {
    const char *text = json_string(value);
    size_t digits = strspn(text, "0123456789");
    long percent = digits && digits <= 3 && text_equal(text + digits, "%") ? strtol(text, NULL, 10) : -1;
    return percent <= 100 ? (int)percent : -1;
}

static void check_values(const HostRules *rules, Problems *problems) {
    JSON_EACH(name, rules->operators) json_expect(name, JSON_STRING, problems);
    JSON_EACH(name, rules->allowed) json_expect(name, JSON_STRING, problems);
    double count = json_number(rules->sleepers);
    if (json_exists(rules->sleepers) && percent_in(rules->sleepers) < 0 &&
        (count < 1 || count > PLAYERS_MAX || count != floor(count)))
        json_report(rules->sleepers, problems, PROBLEM_ERROR,
                    "expected a number of players from 1 to %d, or a share such as \"50%%\"", PLAYERS_MAX);
    if (json_count(rules->allowed) && !rules->allow_list)
        json_report(rules->allowed, problems, PROBLEM_WARNING,
                    "anyone can join until \"allow_list\" is true");
}

bool host_rules_load(const char *path, HostRules *out, Problems *problems, Error *err) {
    *out = (HostRules){.max_players = 16,
                       .difficulty = SAVES_DIFFICULTY,
                       .cell_radius = 1,
                       .horizon = 4096,
                       .history_days = 30};
    Text bytes = {0};
    if (file_kind(path) == FILE_MISSING) {
        text_add(&bytes, TEXT_KEY(FIRST_FILE));
        file_write(path, bytes.items, bytes.count, &(Error){0}); // It is only for the host to edit.
    } else if (!file_read(path, JSON_MAX_BYTES, &bytes, err)) {
        array_deinit(&bytes);
        return false;
    }
    out->document = json_parse(path, bytes.items, bytes.count, err);
    array_deinit(&bytes);
    if (!out->document) return false;
    size_t errors = problems->errors;
    if (fields_read(json_root(out->document), FIELDS, out, problems)) check_values(out, problems);
    if (problems->errors == errors) return true;
    host_rules_deinit(out);
    return error_set(err, "%s", problems->last_error.message);
}

void host_rules_deinit(HostRules *rules) {
    json_destroy(rules->document);
    *rules = (HostRules){0};
}

bool host_rules_name(Json entry, const Knock *who) {
    return text_equal_any_case(json_string(entry), who->name) ||
           (*who->key.hex && text_equal_any_case(json_string(entry), who->key.hex));
}

bool host_rules_list(Json list, const Knock *who) {
    JSON_EACH(entry, list)
        if (host_rules_name(entry, who)) return true;
    return false;
}

int host_rules_sleepers(const HostRules *rules, int players) {
    int percent = json_exists(rules->sleepers) ? percent_in(rules->sleepers) : 100;
    int wanted = percent < 0 ? (int)json_number(rules->sleepers) : (players * percent + 99) / 100;
    return CLAMP(wanted, 1, MAX(players, 1));
}
