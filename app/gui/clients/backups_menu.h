#pragma once

#include "clients/known_clients.h"
#include "models/tools_model.h"

class QPushButton;
class QWidget;

namespace glovebox::gui {

/// Offers to save each backup of the file, decrypted, under a name that the user chooses. Null if it has
/// none. `page` outlasts the button.
QPushButton *backupsButton(ToolsModel &tools, const ClientFile &file, const ToolsModel::Done &report,
                           QWidget *page);

} // namespace glovebox::gui
