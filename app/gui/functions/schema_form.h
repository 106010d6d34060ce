#pragma once

#include "base/json.h"

#include <QWidget>

namespace glovebox::gui {

/// A field for each property of a function's JSON Schema. What is not text, a choice or a truth value is
/// typed as JSON. A field that is left empty is left out.
class SchemaForm : public QWidget {
    Q_OBJECT

public:
    explicit SchemaForm(const Json &schema);
    [[nodiscard]] Result<Json> arguments() const;

signals:
    void submitted();

private:
    struct Field {
        std::string name;
        std::function<Result<Json>()> value; ///< Null if it is empty.
    };

    QWidget *addChoice(const std::string &name, const Json &choices);
    QWidget *addText(const std::string &name, const Json &property);

    std::vector<Field> m_fields;
};

} // namespace glovebox::gui
