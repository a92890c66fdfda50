// reply.h: the one line of JSON that answers a console command.
#pragma once
#include "core/json/writer.h"

JsonWriter reply_begin(void); // Add the command's fields to it.
// Ends the reply, or replaces it with the error if there is one. Free the result.
char *reply_finish(JsonWriter *reply, const Error *failure);
// Adds the fields of a finished reply to one being written, or fills `failure` if it was an error.
void reply_merge(JsonWriter *reply, const char *finished, Error *failure);
