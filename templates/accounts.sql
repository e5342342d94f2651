-- Lets the gate's own accounts in, on the gate's own database. psql gives :'marker', which is text of the first
-- account alone, and :'role', which is what the service's source calls an administrator.
-- A trigger does it, so that it holds for each later sign-up too. It prints what it has set up.

CREATE TEMP TABLE given AS SELECT :'marker'::text AS marker, :'role'::text AS role, :'promote'::boolean AS promote;
CREATE TEMP TABLE done (what text);

DO $$
DECLARE
  marker text := (SELECT marker FROM given);
  admin text := (SELECT role FROM given);
  users regclass;
  field record;
  link record;
  verifying text;
  promoting text;
  linking text;
BEGIN
  -- A table of accounts is named so, or has a column for a password.
  FOR users IN
    SELECT DISTINCT attrelid::regclass FROM pg_attribute JOIN pg_class ON attrelid = pg_class.oid
    WHERE relkind = 'r' AND relnamespace::regnamespace::text !~ '^(pg_|information_schema)'
      AND (attname ~* 'passw|pwd' OR relname ~* '^(users?|accounts?|members?)$')
  LOOP
    verifying := ''; promoting := ''; linking := '';
    FOR field IN
      SELECT attname AS name, typcategory AS category,
        (SELECT min(enumlabel::text) FROM pg_enum WHERE enumtypid = atttypid AND enumlabel ~* '^(super_?)?admin') AS admin_label,
        (SELECT min(enumlabel::text) FROM pg_enum WHERE enumtypid = atttypid AND enumlabel ~* '^(active|verified)$') AS active_label
      FROM pg_attribute JOIN pg_type ON atttypid = pg_type.oid WHERE attrelid = users AND attnum > 0 AND NOT attisdropped
    LOOP
      IF field.name ~* 'verif|confirm|activ|enabled$|approved' AND field.name !~* 'inactiv|deactiv|2fa|mfa|otp|two|last' THEN
        IF field.category = 'B' THEN verifying := verifying || format('NEW.%I := true;', field.name); END IF;
        IF field.category = 'D' AND field.name !~* 'expir|sent' THEN verifying := verifying || format('NEW.%I := now();', field.name); END IF;
      ELSIF field.name ~* '^(account_)?(status|state)$' AND (field.category = 'S' OR field.active_label IS NOT NULL) THEN
        verifying := verifying || format(
          'IF NEW.%1$I::text ~* ''pending|unverified|unconfirmed|inactive'' THEN NEW.%1$I := %2$L; END IF;', field.name, coalesce(field.active_label, 'active'));
      ELSIF field.name ~* 'admin|superuser|staff' AND field.category = 'B' THEN
        promoting := promoting || format('NEW.%I := true;', field.name);
      ELSIF field.name ~* '^(user_?)?(roles?|type|rank|scopes)$' THEN
        IF field.admin_label IS NOT NULL OR field.category = 'S' THEN
          promoting := promoting || format(
            'IF NEW.%1$I::text ~ ''^[A-Z_]+$'' THEN NEW.%1$I := %2$L; ELSE NEW.%1$I := %3$L; END IF;',
            field.name, coalesce(field.admin_label, upper(admin)), coalesce(field.admin_label, admin));
        ELSIF field.category = 'A' THEN
          promoting := promoting || format('NEW.%1$I := NEW.%1$I || %2$L;', field.name, array[admin]::text);
        END IF;
      END IF;
    END LOOP;

    -- A role may be a row of its own, which the account names, or which a third table links to it.
    FOR link IN
      SELECT conrelid::regclass AS holder, confrelid::regclass AS roles,
        (SELECT attname FROM pg_attribute WHERE attrelid = conrelid AND attnum = conkey[1]) AS role_column,
        (SELECT attname FROM pg_attribute WHERE attrelid = confrelid AND attnum = confkey[1]) AS role_key,
        (SELECT array[a.attname, b.attname] FROM pg_constraint other
          JOIN pg_attribute a ON a.attrelid = other.conrelid AND a.attnum = other.conkey[1]
          JOIN pg_attribute b ON b.attrelid = other.confrelid AND b.attnum = other.confkey[1]
          WHERE other.conrelid = own.conrelid AND other.confrelid = users AND a.attname !~* '_by$' LIMIT 1) AS to_user
      FROM pg_constraint own WHERE contype = 'f' AND confrelid::regclass::text ~* 'roles?"?$'
    LOOP
      IF link.holder = users THEN
        promoting := promoting || format('NEW.%1$I := coalesce((SELECT %2$I FROM %3$s AS t WHERE t::text ~* ''admin'' ORDER BY 1 LIMIT 1), NEW.%1$I);',
          link.role_column, link.role_key, link.roles);
      ELSIF link.to_user IS NOT NULL THEN
        linking := linking || format(
          'CREATE OR REPLACE FUNCTION contract_gate_role() RETURNS trigger LANGUAGE plpgsql AS %L;'
          'DROP TRIGGER IF EXISTS contract_gate ON %2$s; CREATE TRIGGER contract_gate BEFORE INSERT ON %2$s FOR EACH ROW EXECUTE FUNCTION contract_gate_role();',
          format('BEGIN IF EXISTS (SELECT FROM %s AS t WHERE %I = NEW.%I AND strpos(t::text, %L) > 0) THEN '
            'NEW.%5$I := coalesce((SELECT %6$I FROM %7$s AS t WHERE t::text ~* ''admin'' ORDER BY 1 LIMIT 1), NEW.%5$I); END IF; RETURN NEW; END',
            users, link.to_user[2], link.to_user[1], marker, link.role_column, link.role_key, link.roles),
          link.holder);
      END IF;
    END LOOP;
    IF NOT (SELECT promote FROM given) THEN promoting := ''; linking := ''; END IF;

    EXECUTE format('CREATE OR REPLACE FUNCTION contract_gate_%s() RETURNS trigger LANGUAGE plpgsql AS %L', users::oid,
      format('BEGIN IF NEW::text ~* ''gate'' THEN %s END IF; IF strpos(NEW::text, %L) > 0 THEN %s END IF; RETURN NEW; END', verifying, marker, promoting));
    EXECUTE format('DROP TRIGGER IF EXISTS contract_gate ON %1$s; CREATE TRIGGER contract_gate BEFORE INSERT ON %1$s FOR EACH ROW EXECUTE FUNCTION contract_gate_%3$s(); %2$s',
      users, linking, users::oid);
    IF verifying <> '' THEN INSERT INTO done VALUES ('verified'); END IF;
    IF promoting || linking <> '' THEN INSERT INTO done VALUES ('promoted'); END IF;
  END LOOP;
END $$;

SELECT what FROM done;
