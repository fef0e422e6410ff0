SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA dbos;
CREATE FUNCTION dbos.enqueue_workflow(workflow_name text, queue_name text, positional_args json[] DEFAULT ARRAY[]::json[], named_args json DEFAULT '{}'::json, class_name text DEFAULT NULL::text, config_name text DEFAULT NULL::text, workflow_id text DEFAULT NULL::text, app_version text DEFAULT NULL::text, timeout_ms bigint DEFAULT NULL::bigint, deadline_epoch_ms bigint DEFAULT NULL::bigint, deduplication_id text DEFAULT NULL::text, priority integer DEFAULT NULL::integer, queue_partition_key text DEFAULT NULL::text, authenticated_user text DEFAULT NULL::text, authenticated_roles text DEFAULT NULL::text, delay_until_epoch_ms bigint DEFAULT NULL::bigint, application_name text DEFAULT NULL::text, object_name text DEFAULT NULL::text, object_id text DEFAULT NULL::text) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_workflow_id TEXT;
    v_serialized_inputs TEXT;
    v_owner_xid TEXT;
    v_recovery_attempts INT4 := 0;
    v_priority INT4;
    v_status TEXT;
BEGIN

    -- Validate required parameters
    IF workflow_name IS NULL OR workflow_name = '' THEN
        RAISE EXCEPTION 'Workflow name cannot be null or empty';
    END IF;
    IF queue_name IS NULL OR queue_name = '' THEN
        RAISE EXCEPTION 'Queue name cannot be null or empty';
    END IF;
    IF named_args IS NOT NULL AND jsonb_typeof(named_args::jsonb) != 'object' THEN
        RAISE EXCEPTION 'Named args must be a JSON object';
    END IF;
    IF workflow_id IS NOT NULL AND workflow_id = '' THEN
        RAISE EXCEPTION 'Workflow ID cannot be an empty string if provided.';
    END IF;
    IF delay_until_epoch_ms IS NOT NULL AND delay_until_epoch_ms < 0 THEN
        RAISE EXCEPTION 'delay_until_epoch_ms must be >= 0';
    END IF;
    IF (object_name IS NULL) != (object_id IS NULL) THEN
        RAISE EXCEPTION 'object_name and object_id must be given together';
    END IF;
    IF object_name = '' OR object_id = '' THEN
        RAISE EXCEPTION 'object_name and object_id cannot be empty strings';
    END IF;
    IF object_name IS NOT NULL AND (class_name IS NOT NULL OR config_name IS NOT NULL) THEN
        RAISE EXCEPTION 'object_name and object_id cannot be combined with class_name or config_name';
    END IF;

    v_workflow_id := COALESCE(workflow_id, gen_random_uuid()::TEXT);
    v_owner_xid := gen_random_uuid()::TEXT;
    v_priority := COALESCE(priority, 0);
    v_serialized_inputs := json_build_object(
        'positionalArgs', positional_args,
        'namedArgs', named_args
    )::TEXT;
    v_status := CASE WHEN delay_until_epoch_ms IS NULL THEN 'ENQUEUED' ELSE 'DELAYED' END;

    INSERT INTO "dbos".workflow_status (
        workflow_uuid, status,
        name, class_name, config_name,
        queue_name, deduplication_id, priority, queue_partition_key,
        application_version,
        recovery_attempts,
        workflow_timeout_ms, workflow_deadline_epoch_ms,
        parent_workflow_id, owner_xid, serialization,
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    ) VALUES (
        v_workflow_id, v_status,
        workflow_name, class_name, config_name,
        queue_name, deduplication_id, v_priority, queue_partition_key,
        app_version,
        v_recovery_attempts,
        timeout_ms, deadline_epoch_ms,
        NULL, v_owner_xid, 'portable_json',
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    )
    ON CONFLICT (workflow_uuid)
    DO UPDATE SET
        updated_at = EXCLUDED.updated_at;

    INSERT INTO "dbos".workflow_input (
        workflow_uuid, inputs
    ) VALUES (
        v_workflow_id, v_serialized_inputs
    )
    ON CONFLICT (workflow_uuid) DO NOTHING;

    RETURN v_workflow_id;
EXCEPTION
    WHEN unique_violation THEN
        RAISE EXCEPTION 'DBOS queue duplicated'
            USING DETAIL = format('Workflow %s with queue %s and deduplication ID %s already exists', v_workflow_id, queue_name, deduplication_id),
                ERRCODE = 'unique_violation';
END;
$$;
CREATE FUNCTION dbos.notifications_function() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    payload text := NEW.destination_uuid || '::' || NEW.topic;
BEGIN
    PERFORM pg_notify('dbos_notifications_channel', payload);
    RETURN NEW;
END;
$$;
CREATE FUNCTION dbos.send_message(destination_id text, message json, topic text DEFAULT NULL::text, message_id text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_topic TEXT := COALESCE(topic, '__null__topic__');
    v_message_id TEXT := COALESCE(message_id, gen_random_uuid()::TEXT);
BEGIN
    INSERT INTO "dbos".notifications (
        destination_uuid, topic, message, message_uuid, serialization
    ) VALUES (
        destination_id, v_topic, message, v_message_id, 'portable_json'
    )
    ON CONFLICT (message_uuid) DO NOTHING;
    UPDATE "dbos".workflow_status
    -- Status is tested in SET, not WHERE, so the planner cannot scan idx_workflow_status_suspended.
    SET delay_until_epoch_ms = CASE WHEN status = 'SUSPENDED' THEN 0 ELSE delay_until_epoch_ms END
    WHERE workflow_uuid = destination_id
        AND suspend_key = v_topic;
EXCEPTION
    WHEN foreign_key_violation THEN
        RAISE EXCEPTION 'DBOS non-existent workflow'
            USING DETAIL = format('Destination workflow %s does not exist', destination_id),
                ERRCODE = 'foreign_key_violation';
END;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE dbos.application_versions ( version_id text NOT NULL, version_name text NOT NULL, version_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL, created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL, application_name text );
CREATE TABLE dbos.dbos_migrations ( version bigint NOT NULL );
CREATE TABLE dbos.durable_object_state ( application_name text NOT NULL, object_name text NOT NULL, object_id text NOT NULL, key text NOT NULL, value text NOT NULL, serialization text, updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL );
CREATE TABLE dbos.event_dispatch_kv ( service_name text NOT NULL, workflow_fn_name text NOT NULL, key text NOT NULL, value text, update_seq numeric(38,0), update_time numeric(38,15) );
CREATE TABLE dbos.external_objects ( object_key text NOT NULL, store_id text NOT NULL, workflow_uuid text NOT NULL, created_at bigint NOT NULL );
CREATE TABLE dbos.notifications ( message_uuid text DEFAULT gen_random_uuid() NOT NULL, destination_uuid text NOT NULL, topic text, message text NOT NULL, created_at_epoch_ms bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL, serialization text, consumed boolean DEFAULT false NOT NULL, consumed_by_function_id integer );
CREATE TABLE dbos.operation_outputs ( workflow_uuid text NOT NULL, function_id integer NOT NULL, function_name text DEFAULT ''::text NOT NULL, output text, error text, child_workflow_id text, started_at_epoch_ms bigint, completed_at_epoch_ms bigint, serialization text, application_name text, retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL );
CREATE TABLE dbos.queues ( queue_id text DEFAULT (gen_random_uuid())::text NOT NULL, name text NOT NULL, concurrency integer, worker_concurrency integer, rate_limit_max integer, rate_limit_period_sec double precision, priority_enabled boolean DEFAULT false NOT NULL, partition_queue boolean DEFAULT false NOT NULL, polling_interval_sec double precision DEFAULT 1.0 NOT NULL, created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL, updated_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL, application_name text, partition_concurrency integer, partition_worker_concurrency integer, partition_rate_limit_max integer, partition_rate_limit_period_sec double precision );
CREATE TABLE dbos.streams ( workflow_uuid text NOT NULL, key text NOT NULL, value text NOT NULL, "offset" integer NOT NULL, function_id integer DEFAULT 0 NOT NULL, serialization text );
CREATE TABLE dbos.workflow_events ( workflow_uuid text NOT NULL, key text NOT NULL, value text NOT NULL, serialization text );
CREATE TABLE dbos.workflow_events_history ( workflow_uuid text NOT NULL, function_id integer NOT NULL, key text NOT NULL, value text NOT NULL, serialization text );
CREATE TABLE dbos.workflow_input ( workflow_uuid text NOT NULL, inputs text, retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL );
CREATE TABLE dbos.workflow_output ( workflow_uuid text NOT NULL, output text, error text, retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL );
CREATE TABLE dbos.workflow_schedules ( schedule_id text NOT NULL, schedule_name text NOT NULL, workflow_name text NOT NULL, workflow_class_name text, schedule text NOT NULL, status text DEFAULT 'ACTIVE'::text NOT NULL, context text NOT NULL, last_fired_at text, automatic_backfill boolean DEFAULT false NOT NULL, cron_timezone text, queue_name text, application_name text, object_name text, object_id text, queue_partition_key text );
CREATE TABLE dbos.workflow_status ( workflow_uuid text NOT NULL, status text, name text, authenticated_user text, assumed_role text, authenticated_roles text, request text, output text, error text, executor_id text, created_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL, updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL, application_version text, application_id text, class_name character varying(255) DEFAULT NULL::character varying, config_name character varying(255) DEFAULT NULL::character varying, recovery_attempts bigint DEFAULT 0, queue_name text, workflow_timeout_ms bigint, workflow_deadline_epoch_ms bigint, inputs text, started_at_epoch_ms bigint, deduplication_id text, priority integer DEFAULT 0 NOT NULL, queue_partition_key text, forked_from text, owner_xid text, parent_workflow_id text, serialization text, delay_until_epoch_ms bigint, was_forked_from boolean DEFAULT false NOT NULL, rate_limited boolean DEFAULT false NOT NULL, completed_at bigint, attributes jsonb, schedule_name text, debounce_deadline_epoch_ms bigint, is_debounced boolean DEFAULT false NOT NULL, application_name text, creator_xid text, suspend_key text, archive_pending boolean, result_waiter_ids text[], object_name text, object_id text );
CREATE TABLE public.alembic_version ( version_num character varying(32) NOT NULL );
CREATE TABLE public.answers ( repository bigint NOT NULL, number integer NOT NULL, installation bigint NOT NULL, comment bigint NOT NULL );
CREATE TABLE public.credentials ( id integer NOT NULL, app_id text NOT NULL, slug text NOT NULL, html_url text NOT NULL, private_key text NOT NULL, webhook_secret text NOT NULL, client_id text DEFAULT ''::text NOT NULL, client_secret text DEFAULT ''::text NOT NULL );
CREATE TABLE public.decisions ( id bigint NOT NULL, repository bigint NOT NULL, number integer NOT NULL, installation bigint NOT NULL, decided_at double precision NOT NULL, title text NOT NULL, reason text NOT NULL, outcome text NOT NULL, category text, signature text, labels text NOT NULL, asks text NOT NULL, is_shadow boolean NOT NULL, shadow_comment text, unapplied text, details text );
CREATE SEQUENCE public.decisions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.decisions_id_seq OWNED BY public.decisions.id;
CREATE TABLE public.editions ( installation bigint NOT NULL, edition text NOT NULL );
CREATE SEQUENCE public.editions_installation_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.editions_installation_seq OWNED BY public.editions.installation;
CREATE TABLE public.failures ( id text NOT NULL, installation bigint NOT NULL, repository bigint, number integer, job json NOT NULL, state text NOT NULL, reason text NOT NULL, failed_at double precision NOT NULL );
CREATE TABLE public.feedback ( repository bigint NOT NULL, number integer NOT NULL, signature text NOT NULL, installation bigint NOT NULL, decided_at double precision NOT NULL, label text, comment bigint, poll_at double precision, thumbs_up integer NOT NULL, thumbs_down integer NOT NULL, is_wrong boolean NOT NULL, is_label_removed boolean NOT NULL, is_shadow boolean DEFAULT false NOT NULL );
CREATE TABLE public.histories ( repository bigint NOT NULL, installation bigint NOT NULL, name text NOT NULL, version integer NOT NULL, next_page integer, issues_cursor text, comments_cursor text, issues_read integer DEFAULT 0 NOT NULL, rules text );
CREATE SEQUENCE public.histories_repository_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.histories_repository_seq OWNED BY public.histories.repository;
CREATE TABLE public.index_revisions ( repository bigint NOT NULL, installation bigint NOT NULL, revision bigint NOT NULL );
CREATE SEQUENCE public.index_revisions_repository_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.index_revisions_repository_seq OWNED BY public.index_revisions.repository;
CREATE TABLE public.issues ( repository bigint NOT NULL, number integer NOT NULL, installation bigint NOT NULL, revision integer NOT NULL, marker text, comment bigint, posting_at double precision, rehearsal text, deletions integer DEFAULT 0 NOT NULL );
CREATE TABLE public.pauses ( installation bigint NOT NULL, ends_at double precision NOT NULL );
CREATE TABLE public.posts ( repository bigint NOT NULL, number integer NOT NULL, installation bigint NOT NULL, revision bigint NOT NULL, version integer NOT NULL, created_at double precision NOT NULL, updated_at double precision NOT NULL, state text NOT NULL, profile bytea NOT NULL, title text );
CREATE TABLE public.processes ( id text NOT NULL, seen_at double precision NOT NULL );
CREATE TABLE public.repositories ( repository bigint NOT NULL, installation bigint NOT NULL, name text NOT NULL, mode text, problems text NOT NULL, origin text, in_use text, release text, released_at double precision );
CREATE SEQUENCE public.repositories_repository_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.repositories_repository_seq OWNED BY public.repositories.repository;
CREATE TABLE public.sightings ( repository bigint NOT NULL, number integer NOT NULL, installation bigint NOT NULL, created_at double precision NOT NULL, key text NOT NULL, version integer NOT NULL );
CREATE TABLE public.unexplained ( repository bigint NOT NULL, number integer NOT NULL, installation bigint NOT NULL, created_at double precision NOT NULL, read_at double precision NOT NULL, title text NOT NULL, key text NOT NULL, error text NOT NULL, frame text NOT NULL, example_title text, example_body text, relative integer );
CREATE TABLE public.writes ( installation bigint NOT NULL, sent_at double precision NOT NULL );
ALTER TABLE ONLY public.decisions ALTER COLUMN id SET DEFAULT nextval('public.decisions_id_seq'::regclass);
ALTER TABLE ONLY public.editions ALTER COLUMN installation SET DEFAULT nextval('public.editions_installation_seq'::regclass);
ALTER TABLE ONLY public.histories ALTER COLUMN repository SET DEFAULT nextval('public.histories_repository_seq'::regclass);
ALTER TABLE ONLY public.index_revisions ALTER COLUMN repository SET DEFAULT nextval('public.index_revisions_repository_seq'::regclass);
ALTER TABLE ONLY public.repositories ALTER COLUMN repository SET DEFAULT nextval('public.repositories_repository_seq'::regclass);
INSERT INTO dbos.application_versions VALUES ('dc3c96cc-363d-4aa6-9293-de99884f0178', '1', 1798680500300, 1798680500300, 'ml-triage');
INSERT INTO dbos.dbos_migrations VALUES (142);
INSERT INTO dbos.queues VALUES ('ae0411c1-7ab4-4b46-a6f4-cfb986056123', 'jobs', NULL, NULL, NULL, NULL, true, true, 1, 1798680499852, 1798680499837, 'ml-triage', 1, NULL, NULL, NULL);
INSERT INTO dbos.workflow_input VALUES ('5000000001/3336d557-f206-4c7e-bfe5-2dabe6e8a482/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"3336d557-f206-4c7e-bfe5-2dabe6e8a482","installation":5000000001,"attempt":0,"misses":0,"task":"welcome","repositories":[[5000000002,"owner/project"]]}]}', 1798680500961);
INSERT INTO dbos.workflow_input VALUES ('5000000001/3336d557-f206-4c7e-bfe5-2dabe6e8a482/history-1/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"3336d557-f206-4c7e-bfe5-2dabe6e8a482","installation":5000000001,"attempt":0,"misses":0,"task":"read-history","step":1}]}', 1798680501600);
INSERT INTO dbos.workflow_input VALUES ('5000000001/3336d557-f206-4c7e-bfe5-2dabe6e8a482/history-2/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"3336d557-f206-4c7e-bfe5-2dabe6e8a482","installation":5000000001,"attempt":0,"misses":0,"task":"read-history","step":2}]}', 1798680505394);
INSERT INTO dbos.workflow_input VALUES ('5000000001/467176df-7ba8-4219-9265-c7e386a628d7/0', '{"namedArgs":{},"positionalArgs":[{"repository":5000000002,"repository_name":"owner/project","number":6,"opened":true,"command":null,"comment":null,"updated_at":null,"is_edit":false,"delivery":"467176df-7ba8-4219-9265-c7e386a628d7","installation":5000000001,"attempt":0,"misses":0,"task":"look","received_at":1798680507.7736604}]}', 1798680507776);
INSERT INTO dbos.workflow_input VALUES ('5000000001/3ca985ee-b2c3-456f-b71c-e9a0bde87f30/0', '{"namedArgs":{},"positionalArgs":[{"repository":5000000002,"repository_name":"owner/project","number":6,"opened":false,"command":null,"comment":5000000015,"updated_at":null,"is_edit":false,"delivery":"3ca985ee-b2c3-456f-b71c-e9a0bde87f30","installation":5000000001,"attempt":0,"misses":0,"task":"look","received_at":1798680508.623158}]}', 1798680508634);
INSERT INTO dbos.workflow_input VALUES ('5000000001/dac422bd-24da-42fc-b1e3-3f2cd6c60581/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"dac422bd-24da-42fc-b1e3-3f2cd6c60581","installation":5000000001,"attempt":0,"misses":0,"task":"welcome","repositories":[[5000000003,"owner/shadowed"]]}]}', 1798680509232);
INSERT INTO dbos.workflow_input VALUES ('5000000001/dac422bd-24da-42fc-b1e3-3f2cd6c60581/history-1/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"dac422bd-24da-42fc-b1e3-3f2cd6c60581","installation":5000000001,"attempt":0,"misses":0,"task":"read-history","step":1}]}', 1798680509385);
INSERT INTO dbos.workflow_input VALUES ('5000000001/dac422bd-24da-42fc-b1e3-3f2cd6c60581/history-2/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"dac422bd-24da-42fc-b1e3-3f2cd6c60581","installation":5000000001,"attempt":0,"misses":0,"task":"read-history","step":2}]}', 1798680510506);
INSERT INTO dbos.workflow_input VALUES ('5000000001/fbd18e3f-54c0-4b7e-bb15-e3a4e8788662/0', '{"namedArgs":{},"positionalArgs":[{"repository":5000000003,"repository_name":"owner/shadowed","number":6,"opened":true,"command":null,"comment":null,"updated_at":null,"is_edit":false,"delivery":"fbd18e3f-54c0-4b7e-bb15-e3a4e8788662","installation":5000000001,"attempt":0,"misses":0,"task":"look","received_at":1798680513.033532}]}', 1798680513042);
INSERT INTO dbos.workflow_input VALUES ('5000000001/133f2ece-046e-4bb5-99c8-5c986a68b533/0', '{"namedArgs":{},"positionalArgs":[{"repository":5000000003,"repository_name":"owner/shadowed","number":6,"opened":false,"command":null,"comment":5000000027,"updated_at":null,"is_edit":false,"delivery":"133f2ece-046e-4bb5-99c8-5c986a68b533","installation":5000000001,"attempt":0,"misses":0,"task":"look","received_at":1798680513.623409}]}', 1798680513643);
INSERT INTO dbos.workflow_input VALUES ('5000000001/502eafa0-2ec0-402f-820d-baa8c65ee212/0', '{"namedArgs":{},"positionalArgs":[{"repository":5000000002,"repository_name":"owner/project","number":7,"opened":true,"command":null,"comment":null,"updated_at":null,"is_edit":false,"delivery":"502eafa0-2ec0-402f-820d-baa8c65ee212","installation":5000000001,"attempt":0,"misses":0,"task":"look","received_at":1798680514.2126899}]}', 1798680514235);
INSERT INTO dbos.workflow_input VALUES ('5000000001/59f61b63-7104-4051-8963-f266d505de04/0', '{"namedArgs":{},"positionalArgs":[{"repository":5000000002,"repository_name":"owner/project","number":7,"opened":false,"command":null,"comment":5000000032,"updated_at":null,"is_edit":false,"delivery":"59f61b63-7104-4051-8963-f266d505de04","installation":5000000001,"attempt":0,"misses":0,"task":"look","received_at":1798680514.918789}]}', 1798680514928);
INSERT INTO dbos.workflow_input VALUES ('5000000001/144656b0-707e-4375-b5a7-9e83db778748/0', '{"namedArgs":{},"positionalArgs":[{"repository":5000000002,"repository_name":"owner/project","number":8,"opened":true,"command":null,"comment":null,"updated_at":null,"is_edit":false,"delivery":"144656b0-707e-4375-b5a7-9e83db778748","installation":5000000001,"attempt":0,"misses":0,"task":"look","received_at":1798680515.6257856}]}', 1798680515656);
INSERT INTO dbos.workflow_input VALUES ('5000000001/23256634-5421-4ecc-852c-55bbe69b4b5e/0', '{"namedArgs":{},"positionalArgs":[{"repository":5000000002,"repository_name":"owner/project","number":9,"opened":true,"command":null,"comment":null,"updated_at":null,"is_edit":false,"delivery":"23256634-5421-4ecc-852c-55bbe69b4b5e","installation":5000000001,"attempt":0,"misses":0,"task":"look","received_at":1798680516.0173178}]}', 1798680516035);
INSERT INTO dbos.workflow_input VALUES ('5000000001/b8342732-815e-488a-85d5-ff7f9bdeb899/0', '{"namedArgs":{},"positionalArgs":[{"repository":5000000002,"repository_name":"owner/project","number":10,"opened":true,"command":null,"comment":null,"updated_at":null,"is_edit":false,"delivery":"b8342732-815e-488a-85d5-ff7f9bdeb899","installation":5000000001,"attempt":0,"misses":0,"task":"look","received_at":1798680516.5743272}]}', 1798680516587);
INSERT INTO dbos.workflow_input VALUES ('5000000001/ae9c9583-38b6-41de-8788-c7bd4607e2b9/0', '{"namedArgs":{},"positionalArgs":[{"repository":5000000002,"repository_name":"owner/project","number":11,"opened":true,"command":null,"comment":null,"updated_at":null,"is_edit":false,"delivery":"ae9c9583-38b6-41de-8788-c7bd4607e2b9","installation":5000000001,"attempt":0,"misses":0,"task":"look","received_at":1798680517.0329425}]}', 1798680517046);
INSERT INTO dbos.workflow_input VALUES ('5000000001/ab9b6875-7ca4-4c6b-b826-5ae4c9b2f8b2/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"ab9b6875-7ca4-4c6b-b826-5ae4c9b2f8b2","installation":5000000001,"attempt":0,"misses":0,"repository":5000000002,"repository_name":"owner/project","task":"check-pull-request","commit":"cf430d8c2e63dd2ba313f118091229b63613df75","number":12}]}', 1798680517513);
INSERT INTO dbos.workflow_input VALUES ('5000000001/35bb2b96-50ea-46c5-8ee1-229a4d4654f5/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"35bb2b96-50ea-46c5-8ee1-229a4d4654f5","installation":5000000001,"attempt":0,"misses":0,"repository":5000000002,"repository_name":"owner/project","task":"refresh"}]}', 1798680517652);
INSERT INTO dbos.workflow_input VALUES ('5000000001/35bb2b96-50ea-46c5-8ee1-229a4d4654f5/files-5000000002/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"35bb2b96-50ea-46c5-8ee1-229a4d4654f5","installation":5000000001,"attempt":0,"misses":0,"repository":5000000002,"repository_name":"owner/project","task":"read-files"}]}', 1798680517763);
INSERT INTO dbos.workflow_input VALUES ('5000000001/8365b235-5a0d-418e-82aa-c094df8dcd16/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"8365b235-5a0d-418e-82aa-c094df8dcd16","installation":5000000001,"attempt":0,"misses":0,"task":"welcome","repositories":[[5000000048,"owner/welcomed"]]}]}', 1798680517808);
INSERT INTO dbos.workflow_input VALUES ('5000000001/8365b235-5a0d-418e-82aa-c094df8dcd16/history-1/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"8365b235-5a0d-418e-82aa-c094df8dcd16","installation":5000000001,"attempt":0,"misses":0,"task":"read-history","step":1}]}', 1798680517963);
INSERT INTO dbos.workflow_input VALUES ('5000000001/71af634e-1521-4105-9db3-2fa90d2b9b27/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"71af634e-1521-4105-9db3-2fa90d2b9b27","installation":5000000001,"attempt":0,"misses":0,"repositories":[5000000002],"number":10,"task":"forget"}]}', 1798680518028);
INSERT INTO dbos.workflow_input VALUES ('5000000001/71af634e-1521-4105-9db3-2fa90d2b9b27/sweep/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"71af634e-1521-4105-9db3-2fa90d2b9b27","installation":5000000001,"attempt":0,"misses":0,"repositories":[5000000002],"number":10,"task":"sweep"}]}', 1798680518221);
INSERT INTO dbos.workflow_input VALUES ('5000000001/228f7d97-75c3-4c53-b537-8171e5248a72/0', '{"namedArgs":{},"positionalArgs":[{"repository":5000000002,"repository_name":"owner/project","number":13,"opened":true,"command":null,"comment":null,"updated_at":null,"is_edit":false,"delivery":"228f7d97-75c3-4c53-b537-8171e5248a72","installation":5000000001,"attempt":0,"misses":0,"task":"look","received_at":1798680518.2693028}]}', 1798680518300);
INSERT INTO dbos.workflow_input VALUES ('5000000001/228f7d97-75c3-4c53-b537-8171e5248a72/1', '{"namedArgs":{},"positionalArgs":[{"repository":5000000002,"repository_name":"owner/project","number":13,"opened":true,"command":null,"comment":null,"updated_at":null,"is_edit":false,"delivery":"228f7d97-75c3-4c53-b537-8171e5248a72","installation":5000000001,"attempt":1,"misses":0,"task":"look","received_at":1798680518.2693028}]}', 1798680518448);
INSERT INTO dbos.workflow_input VALUES ('5000000001/880b3282-ff8f-45e0-9b55-5fdc402b318a/0', '{"namedArgs":{},"positionalArgs":[{"repository":5000000002,"repository_name":"owner/project","number":15,"opened":true,"command":null,"comment":null,"updated_at":null,"is_edit":false,"delivery":"880b3282-ff8f-45e0-9b55-5fdc402b318a","installation":5000000001,"attempt":0,"misses":0,"task":"look","received_at":1798680518.5827177}]}', 1798680518606);
INSERT INTO dbos.workflow_input VALUES ('5000000001/9f2752e5-eebb-4565-8bd0-f8a05b400d00/0', '{"namedArgs":{},"positionalArgs":[{"repository":5000000002,"repository_name":"owner/project","number":14,"opened":true,"command":null,"comment":null,"updated_at":null,"is_edit":false,"delivery":"9f2752e5-eebb-4565-8bd0-f8a05b400d00","installation":5000000001,"attempt":0,"misses":0,"task":"look","received_at":1798680518.4565716}]}', 1798680518471);
INSERT INTO dbos.workflow_input VALUES ('5000000001/e7a9ebfc-32b4-484b-a198-f064d4e6e3dc/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"e7a9ebfc-32b4-484b-a198-f064d4e6e3dc","installation":5000000001,"attempt":0,"misses":0,"repository":5000000002,"repository_name":"owner/project","task":"check-labels","number":9}]}', 1798680518631);
INSERT INTO dbos.workflow_input VALUES ('5000000001/73f0dece-e82f-4222-a4b1-9603b60cc193/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"73f0dece-e82f-4222-a4b1-9603b60cc193","installation":5000000001,"attempt":0,"misses":0,"task":"welcome","repositories":[[5000000066,"owner/added"]]}]}', 1798680518678);
INSERT INTO dbos.workflow_input VALUES ('5000000001/9298f059-1fc3-47c7-9a57-0e28b20656b8/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"9298f059-1fc3-47c7-9a57-0e28b20656b8","installation":5000000001,"attempt":0,"misses":0,"repository":5000000003,"repository_name":"owner/shadowed","task":"refresh"}]}', 1798680518649);
INSERT INTO dbos.workflow_input VALUES ('5000000001/b63ab745-3fae-4603-89dd-f14087769564/0', '{"namedArgs":{},"positionalArgs":[{"delivery":"b63ab745-3fae-4603-89dd-f14087769564","installation":5000000001,"attempt":0,"misses":0,"repositories":[5000000002],"number":11,"task":"forget"}]}', 1798680518694);
INSERT INTO dbos.workflow_output VALUES ('5000000001/3336d557-f206-4c7e-bfe5-2dabe6e8a482/0', 'null', NULL, 1798680501660);
INSERT INTO dbos.workflow_output VALUES ('5000000001/3336d557-f206-4c7e-bfe5-2dabe6e8a482/history-1/0', 'null', NULL, 1798680505409);
INSERT INTO dbos.workflow_output VALUES ('5000000001/3336d557-f206-4c7e-bfe5-2dabe6e8a482/history-2/0', 'null', NULL, 1798680507785);
INSERT INTO dbos.workflow_output VALUES ('5000000001/467176df-7ba8-4219-9265-c7e386a628d7/0', 'null', NULL, 1798680508614);
INSERT INTO dbos.workflow_output VALUES ('5000000001/3ca985ee-b2c3-456f-b71c-e9a0bde87f30/0', 'null', NULL, 1798680509215);
INSERT INTO dbos.workflow_output VALUES ('5000000001/dac422bd-24da-42fc-b1e3-3f2cd6c60581/0', 'null', NULL, 1798680509400);
INSERT INTO dbos.workflow_output VALUES ('5000000001/dac422bd-24da-42fc-b1e3-3f2cd6c60581/history-1/0', 'null', NULL, 1798680510519);
INSERT INTO dbos.workflow_output VALUES ('5000000001/dac422bd-24da-42fc-b1e3-3f2cd6c60581/history-2/0', 'null', NULL, 1798680513012);
INSERT INTO dbos.workflow_output VALUES ('5000000001/fbd18e3f-54c0-4b7e-bb15-e3a4e8788662/0', 'null', NULL, 1798680513611);
INSERT INTO dbos.workflow_output VALUES ('5000000001/133f2ece-046e-4bb5-99c8-5c986a68b533/0', 'null', NULL, 1798680514189);
INSERT INTO dbos.workflow_output VALUES ('5000000001/502eafa0-2ec0-402f-820d-baa8c65ee212/0', 'null', NULL, 1798680514908);
INSERT INTO dbos.workflow_output VALUES ('5000000001/59f61b63-7104-4051-8963-f266d505de04/0', 'null', NULL, 1798680515616);
INSERT INTO dbos.workflow_output VALUES ('5000000001/144656b0-707e-4375-b5a7-9e83db778748/0', 'null', NULL, 1798680515978);
INSERT INTO dbos.workflow_output VALUES ('5000000001/23256634-5421-4ecc-852c-55bbe69b4b5e/0', 'null', NULL, 1798680516565);
INSERT INTO dbos.workflow_output VALUES ('5000000001/b8342732-815e-488a-85d5-ff7f9bdeb899/0', 'null', NULL, 1798680517024);
INSERT INTO dbos.workflow_output VALUES ('5000000001/ae9c9583-38b6-41de-8788-c7bd4607e2b9/0', 'null', NULL, 1798680517449);
INSERT INTO dbos.workflow_output VALUES ('5000000001/35bb2b96-50ea-46c5-8ee1-229a4d4654f5/0', 'null', NULL, 1798680517775);
INSERT INTO dbos.workflow_output VALUES ('5000000001/8365b235-5a0d-418e-82aa-c094df8dcd16/0', 'null', NULL, 1798680517973);
INSERT INTO dbos.workflow_output VALUES ('5000000001/71af634e-1521-4105-9db3-2fa90d2b9b27/0', 'null', NULL, 1798680518236);
INSERT INTO dbos.workflow_output VALUES ('5000000001/228f7d97-75c3-4c53-b537-8171e5248a72/0', 'null', NULL, 1798680518457);
INSERT INTO dbos.workflow_status VALUES ('5000000001/3336d557-f206-4c7e-bfe5-2dabe6e8a482/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680500959, 1798680501660, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680501201, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680501660, 'null', NULL, NULL, false, 'ml-triage', '52aeaae9-ef6c-4519-8af8-44e298ca0092', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/3336d557-f206-4c7e-bfe5-2dabe6e8a482/history-1/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680501584, 1798680505409, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680501727, NULL, 0, '5000000001/background', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680505409, 'null', NULL, NULL, false, 'ml-triage', '5c0b577c-2986-4ef2-a622-07f7db84f805', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/3336d557-f206-4c7e-bfe5-2dabe6e8a482/history-2/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680505394, 1798680507785, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680507533, NULL, 0, '5000000001/background', NULL, NULL, NULL, 'portable_json', 1798680506392, false, false, 1798680507785, 'null', NULL, NULL, false, 'ml-triage', '427e1cf4-c7ae-46d8-b802-4ca2748e5db3', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/467176df-7ba8-4219-9265-c7e386a628d7/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680507776, 1798680508614, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680507886, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680508614, 'null', NULL, NULL, false, 'ml-triage', '6efe2224-83d1-44bc-b6ed-4d53b7992dd8', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/3ca985ee-b2c3-456f-b71c-e9a0bde87f30/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680508633, 1798680509215, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680508717, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680509215, 'null', NULL, NULL, false, 'ml-triage', '5462f613-2754-4428-a7e5-187788f3cee6', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/dac422bd-24da-42fc-b1e3-3f2cd6c60581/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680509231, 1798680509400, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680509280, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680509400, 'null', NULL, NULL, false, 'ml-triage', '164669a3-9104-49ca-8099-3e414a23ddea', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/dac422bd-24da-42fc-b1e3-3f2cd6c60581/history-1/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680509384, 1798680510519, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680509437, NULL, 0, '5000000001/background', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680510519, 'null', NULL, NULL, false, 'ml-triage', '3ff3d2e5-0de9-47d2-9d03-5b38f6e58f72', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/dac422bd-24da-42fc-b1e3-3f2cd6c60581/history-2/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680510505, 1798680513012, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680512706, NULL, 0, '5000000001/background', NULL, NULL, NULL, 'portable_json', 1798680511499, false, false, 1798680513012, 'null', NULL, NULL, false, 'ml-triage', 'a3182fc6-f7e3-44d1-b805-2cfdc8511291', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/fbd18e3f-54c0-4b7e-bb15-e3a4e8788662/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680513038, 1798680513611, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680513112, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680513611, 'null', NULL, NULL, false, 'ml-triage', 'c3f01080-30ed-4f02-9e54-7b3f0da45c5d', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/133f2ece-046e-4bb5-99c8-5c986a68b533/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680513640, 1798680514189, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680513697, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680514189, 'null', NULL, NULL, false, 'ml-triage', '930e4523-fe8f-4974-b943-1bbedfb5c393', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/502eafa0-2ec0-402f-820d-baa8c65ee212/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680514229, 1798680514908, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680514305, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680514908, 'null', NULL, NULL, false, 'ml-triage', '38993ec5-5492-4e47-86c5-b6f98fb04268', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/59f61b63-7104-4051-8963-f266d505de04/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680514925, 1798680515616, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680515020, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680515616, 'null', NULL, NULL, false, 'ml-triage', '996c448b-8b18-4b94-bffe-5f5ac4846dea', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/144656b0-707e-4375-b5a7-9e83db778748/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680515649, 1798680515978, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680515700, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680515978, 'null', NULL, NULL, false, 'ml-triage', 'ae301ffa-f082-4c17-8ec1-da72458b1faf', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/23256634-5421-4ecc-852c-55bbe69b4b5e/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680516031, 1798680516565, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680516107, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680516565, 'null', NULL, NULL, false, 'ml-triage', '8a9029a4-c355-4bf9-b7cf-d41c5f579d24', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/b8342732-815e-488a-85d5-ff7f9bdeb899/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680516587, 1798680517024, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680516635, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680517024, 'null', NULL, NULL, false, 'ml-triage', '62e73797-b2bb-46d6-a1fd-9101a098601a', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/ae9c9583-38b6-41de-8788-c7bd4607e2b9/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680517043, 1798680517449, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680517096, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680517449, 'null', NULL, NULL, false, 'ml-triage', 'fc3894a9-43f0-45c5-8b9d-41588e4ab743', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/ab9b6875-7ca4-4c6b-b826-5ae4c9b2f8b2/0', 'PENDING', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680517506, 1798680517577, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680517577, NULL, 0, '5000000001/background', NULL, 'ab5e6182-1a5c-4262-8bc9-6b9c45717389', NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'ml-triage', '04da811e-5948-495f-93c4-0062ad0d6b53', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/35bb2b96-50ea-46c5-8ee1-229a4d4654f5/files-5000000002/0', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798680517762, 1798680517762, '1', NULL, NULL, NULL, 0, 'jobs', NULL, NULL, NULL, NULL, NULL, 0, '5000000001/background', NULL, NULL, NULL, 'portable_json', 1798680518759, false, false, NULL, 'null', NULL, NULL, false, 'ml-triage', 'eae56d90-378c-4bc5-9f34-1d374f379bd3', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/35bb2b96-50ea-46c5-8ee1-229a4d4654f5/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680517650, 1798680517775, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680517691, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680517775, 'null', NULL, NULL, false, 'ml-triage', '7c576b31-5f25-4c65-b579-a5124d8ebada', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/8365b235-5a0d-418e-82aa-c094df8dcd16/history-1/0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798680517962, 1798680517962, '1', NULL, NULL, NULL, 0, 'jobs', NULL, NULL, NULL, NULL, NULL, 0, '5000000001/background', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'ml-triage', 'e5ef4a27-21f7-43b3-a395-bdee5758589d', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/8365b235-5a0d-418e-82aa-c094df8dcd16/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680517803, 1798680517973, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680517866, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680517973, 'null', NULL, NULL, false, 'ml-triage', 'd2b6a410-1271-42da-8a90-0e2de5e2ca79', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/71af634e-1521-4105-9db3-2fa90d2b9b27/sweep/0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798680518217, 1798680518217, '1', NULL, NULL, NULL, 0, 'jobs', NULL, NULL, NULL, NULL, NULL, 0, '5000000001/background', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'ml-triage', '7b4032f0-5964-4a10-9745-5dba95a3d8a3', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/71af634e-1521-4105-9db3-2fa90d2b9b27/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680518012, 1798680518236, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680518093, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680518236, 'null', NULL, NULL, false, 'ml-triage', '2583b431-0bfc-4a08-a6f8-dbed782bec03', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/228f7d97-75c3-4c53-b537-8171e5248a72/1', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798680518448, 1798680518448, '1', NULL, NULL, NULL, 0, 'jobs', NULL, NULL, NULL, NULL, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', 1798680580518, false, false, NULL, 'null', NULL, NULL, false, 'ml-triage', '83c9553c-9712-4111-a909-23f5fd4fb892', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/228f7d97-75c3-4c53-b537-8171e5248a72/0', 'SUCCESS', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680518287, 1798680518457, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680518358, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798680518457, 'null', NULL, NULL, false, 'ml-triage', '7c4aeb0f-8315-4721-92f5-0f21445ed0a8', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/9f2752e5-eebb-4565-8bd0-f8a05b400d00/0', 'PENDING', 'job', NULL, NULL, NULL, NULL, NULL, NULL, '97043134004f4e51896492152af493cb', 1798680518463, 1798680518492, '1', NULL, NULL, NULL, 1, 'jobs', NULL, NULL, NULL, 1798680518492, NULL, 0, '5000000001/replies', NULL, '522392f3-0a12-4690-99b4-c44d47f69a77', NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'ml-triage', 'a3ccc366-5630-4bfe-b837-7f58a6ae5fa0', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/880b3282-ff8f-45e0-9b55-5fdc402b318a/0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798680518605, 1798680518605, '1', NULL, NULL, NULL, 0, 'jobs', NULL, NULL, NULL, NULL, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'ml-triage', '53a0252c-f458-4f20-b7d9-7edae9e60568', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/e7a9ebfc-32b4-484b-a198-f064d4e6e3dc/0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798680518630, 1798680518630, '1', NULL, NULL, NULL, 0, 'jobs', NULL, NULL, NULL, NULL, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'ml-triage', '5cb58d3b-18f3-45b1-b57f-de987d532934', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/73f0dece-e82f-4222-a4b1-9603b60cc193/0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798680518674, 1798680518674, '1', NULL, NULL, NULL, 0, 'jobs', NULL, NULL, NULL, NULL, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'ml-triage', '83431b39-60e0-4678-b4aa-ac69941d9dc8', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/9298f059-1fc3-47c7-9a57-0e28b20656b8/0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798680518648, 1798680518648, '1', NULL, NULL, NULL, 0, 'jobs', NULL, NULL, NULL, NULL, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'ml-triage', 'e80ca8c4-18dc-4af5-ba0a-1a47409192f4', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('5000000001/b63ab745-3fae-4603-89dd-f14087769564/0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798680518693, 1798680518693, '1', NULL, NULL, NULL, 0, 'jobs', NULL, NULL, NULL, NULL, NULL, 0, '5000000001/replies', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'ml-triage', '9bbca26b-9b35-4629-b20a-c3405755f24e', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.alembic_version VALUES ('0004');
INSERT INTO public.answers VALUES (5000000002, 1, 5000000001, 5000000005);
INSERT INTO public.answers VALUES (5000000002, 3, 5000000001, 5000000008);
INSERT INTO public.answers VALUES (5000000003, 1, 5000000001, 5000000018);
INSERT INTO public.answers VALUES (5000000003, 3, 5000000001, 5000000021);
INSERT INTO public.decisions VALUES (1, 5000000002, 6, 5000000001, 1798680508.3764184, 'Resuming from a resharded speech corpus fails in open_shards on the last shard', 'matches data/locked', 'answered', 'data', 'data/locked', '["area: data", "needs-info", "module: shards"]', '["disk"]', false, NULL, '[]', '{"comment":"**A maintainer [answered](https://github.com/owner/project/issues/1#issuecomment-5000000005) a similar issue in #1:**\n\n> Delete `index.lock`.\n\n**Cause: Another process holds the index**\n\nStop the other process.\n\n**This earlier issue may be related:**\n- #2\n  That issue was fixed by #5, first released in `v1.3.0`. You have `1.2.0`, which is older, so upgrading may help.\n\nThe line about buffered reads is harmless.\n\nYou have heron `1.2.0`, and the latest release is `v1.3.0`. Please check whether this still happens there.\n\n**If that doesn''t fix it, please add:**\n- the kind of disk\n\ncc @ana @owner/data-team for `shards`\n\n<sub>Automated reply from ml-triage \u00b7 `data/locked` \u00b7 Wrong? React with \ud83d\udc4e.</sub>","similar":[2,1,4,3],"related":[1,2],"topics":["shards"],"error":"heron.errors.ShardError: the index is locked","versions":[["heron","1.2.0"]],"lines":[[8,"heron.errors.ShardError: the index is locked"],[0,"Resuming from a resharded speech corpus fails in open_shards on the last shard"]]}');
INSERT INTO public.decisions VALUES (2, 5000000002, 6, 5000000001, 1798680509.162062, 'Resuming from a resharded speech corpus fails in open_shards on the last shard', 'matches data/stale', 'answered', 'data', 'data/stale', '["area: data", "needs-info", "module: shards"]', '["disk", "shards"]', false, NULL, '[]', '{"comment":"@fay, there is a new answer here.\n\n**A maintainer [answered](https://github.com/owner/project/issues/1#issuecomment-5000000005) a similar issue in #1:**\n\n> Delete `index.lock`.\n\n**Cause: The index is older than its shards**\n\nRun `heron index` again \u2014 it takes a minute \ud83d\udc26.\n\n**This earlier issue may be related:**\n- #2\n  That issue was fixed by #5, first released in `v1.3.0`. You have `1.2.0`, which is older, so upgrading may help.\n\nThe line about buffered reads is harmless.\n\nYou have heron `1.2.0`, and the latest release is `v1.3.0`. Please check whether this still happens there.\n\n<details><summary>Earlier answer</summary>\n\n**Cause: Another process holds the index**\n\nStop the other process.\n\n</details>\n\n**If that doesn''t fix it, please add:**\n- the kind of disk\n- the number of shards\n\ncc @ana @owner/data-team for `shards`\n\n<sub>Automated reply from ml-triage \u00b7 `data/stale` \u00b7 Wrong? React with \ud83d\udc4e.</sub>","similar":[2,1,4,3],"related":[1,2],"topics":["shards"],"error":"heron.errors.ShardError: the index lists fewer rows than the shard","versions":[["heron","1.2.0"]],"lines":[[13,"heron.errors.ShardError: the index lists fewer rows than the shard"],[0,"Resuming from a resharded speech corpus fails in open_shards on the last shard"]]}');
INSERT INTO public.decisions VALUES (3, 5000000003, 6, 5000000001, 1798680513.5440097, 'Resuming from a resharded speech corpus fails in open_shards on the last shard', 'matches data/locked', 'answered', 'data', 'data/locked', '["data", "needs-info", "module: shards"]', '["disk"]', true, '**A maintainer [answered](https://github.com/owner/shadowed/issues/1#issuecomment-5000000018) a similar issue in #1:**

> Delete `index.lock`.

**Cause: Another process holds the index**

Stop the other process.

**This earlier issue may be related:**
- #2
  That issue was fixed by #5, first released in `v1.3.0`.

The line about buffered reads is harmless.

**If that doesn''t fix it, please add:**
- the kind of disk

cc @ana @owner/data-team for `shards`

<sub>Automated reply from ml-triage · `data/locked` · Wrong? React with 👎.</sub>', '[]', '{"similar":[2,1,4,3],"related":[1,2],"topics":["shards"],"error":"heron.errors.ShardError: the index is locked","lines":[[8,"heron.errors.ShardError: the index is locked"],[0,"Resuming from a resharded speech corpus fails in open_shards on the last shard"]]}');
INSERT INTO public.decisions VALUES (4, 5000000003, 6, 5000000001, 1798680514.124738, 'Resuming from a resharded speech corpus fails in open_shards on the last shard', 'matches data/stale', 'answered', 'data', 'data/stale', '["data", "needs-info", "module: shards"]', '["disk", "shards"]', true, '@fay, there is a new answer here.

**A maintainer [answered](https://github.com/owner/shadowed/issues/1#issuecomment-5000000018) a similar issue in #1:**

> Delete `index.lock`.

**Cause: The index is older than its shards**

Run `heron index` again — it takes a minute 🐦.

**This earlier issue may be related:**
- #2
  That issue was fixed by #5, first released in `v1.3.0`.

The line about buffered reads is harmless.

<details><summary>Earlier answer</summary>

**Cause: Another process holds the index**

Stop the other process.

</details>

**If that doesn''t fix it, please add:**
- the kind of disk
- the number of shards

cc @ana @owner/data-team for `shards`

<sub>Automated reply from ml-triage · `data/stale` · Wrong? React with 👎.</sub>', '[]', '{"similar":[2,1,4,3],"related":[1,2],"topics":["shards"],"error":"heron.errors.ShardError: the index lists fewer rows than the shard","lines":[[13,"heron.errors.ShardError: the index lists fewer rows than the shard"],[0,"Resuming from a resharded speech corpus fails in open_shards on the last shard"]]}');
INSERT INTO public.decisions VALUES (5, 5000000002, 7, 5000000001, 1798680514.8293152, 'Resuming from a resharded speech corpus fails in open_shards on the last shard', 'matches data/locked', 'answered', 'data', 'data/locked', '["area: data", "needs-info", "module: shards"]', '["disk"]', false, NULL, '[]', '{"comment":"**A maintainer [answered](https://github.com/owner/project/issues/1#issuecomment-5000000005) a similar issue in #1:**\n\n> Delete `index.lock`.\n\n**Cause: Another process holds the index**\n\nStop the other process.\n\nThe same error appears in #6. That issue is still open.\n\nThe line about buffered reads is harmless.\n\nYou have heron `1.2.0`, and the latest release is `v1.3.0`. Please check whether this still happens there.\n\n**If that doesn''t fix it, please add:**\n- the kind of disk\n\ncc @ana @owner/data-team for `shards`\n\n<sub>Automated reply from ml-triage \u00b7 `data/locked` \u00b7 Wrong? React with \ud83d\udc4e.</sub>","similar":[6,2,1,4,3],"related":[1,6],"topics":["shards"],"error":"heron.errors.ShardError: the index is locked","versions":[["heron","1.2.0"]],"lines":[[8,"heron.errors.ShardError: the index is locked"],[0,"Resuming from a resharded speech corpus fails in open_shards on the last shard"]]}');
INSERT INTO public.decisions VALUES (6, 5000000002, 7, 5000000001, 1798680515.5119407, 'Resuming from a resharded speech corpus fails in open_shards on the last shard', 'matches data/stale', 'answered', 'data', 'data/stale', '["area: data", "needs-info", "module: shards"]', '["disk", "shards"]', false, NULL, '[]', '{"comment":"@gus, there is a new answer here.\n\n**A maintainer [answered](https://github.com/owner/project/issues/1#issuecomment-5000000005) a similar issue in #1:**\n\n> Delete `index.lock`.\n\n**Cause: The index is older than its shards**\n\nRun `heron index` again \u2014 it takes a minute \ud83d\udc26.\n\nThe same error appears in #6. That issue is still open.\n\nThe line about buffered reads is harmless.\n\nYou have heron `1.2.0`, and the latest release is `v1.3.0`. Please check whether this still happens there.\n\n<details><summary>Earlier answer</summary>\n\n**Cause: Another process holds the index**\n\nStop the other process.\n\n</details>\n\n**If that doesn''t fix it, please add:**\n- the kind of disk\n- the number of shards\n\ncc @ana @owner/data-team for `shards`\n\n<sub>Automated reply from ml-triage \u00b7 `data/stale` \u00b7 Wrong? React with \ud83d\udc4e.</sub>","similar":[6,2,1,4,3],"related":[1,6],"topics":["shards"],"error":"heron.errors.ShardError: the index lists fewer rows than the shard","versions":[["heron","1.2.0"]],"lines":[[13,"heron.errors.ShardError: the index lists fewer rows than the shard"],[0,"Resuming from a resharded speech corpus fails in open_shards on the last shard"]]}');
INSERT INTO public.decisions VALUES (7, 5000000002, 8, 5000000001, 1798680515.890095, 'The manual', 'no signature matches, and the bot found no error in it to ask about', 'left-alone', NULL, NULL, '[]', '[]', false, NULL, '[]', '{}');
INSERT INTO public.decisions VALUES (8, 5000000002, 9, 5000000001, 1798680516.4702935, 'Unlabelled', 'matches data/locked', 'answered', 'data', 'data/locked', '["area: data", "needs-info"]', '["disk"]', false, NULL, '[]', '{"comment":"**Cause: Another process holds the index**\n\nStop the other process.\n\n**If that doesn''t fix it, please add:**\n- the kind of disk\n\n<sub>Automated reply from ml-triage \u00b7 `data/locked` \u00b7 Wrong? React with \ud83d\udc4e.</sub>","similar":[7,6,2,1,4],"error":"ShardError: the index is locked","lines":[[2,"ShardError: the index is locked"]]}');
INSERT INTO public.decisions VALUES (10, 5000000002, 11, 5000000001, 1798680517.3242524, 'Forgotten', 'matches data/locked', 'answered', 'data', 'data/locked', '["area: data", "needs-info"]', '["disk"]', false, NULL, '[]', '{"comment":"**Cause: Another process holds the index**\n\nStop the other process.\n\n**If that doesn''t fix it, please add:**\n- the kind of disk\n\n<sub>Automated reply from ml-triage \u00b7 `data/locked` \u00b7 Wrong? React with \ud83d\udc4e.</sub>","similar":[10,9,7,6,2,1,4],"error":"ShardError: the index is locked","lines":[[2,"ShardError: the index is locked"]]}');
INSERT INTO public.editions VALUES (5000000001, '2b0c09a2f2cb49be974808e5e02b1728');
INSERT INTO public.failures VALUES ('5000000001/228f7d97-75c3-4c53-b537-8171e5248a72', 5000000001, 5000000002, 13, '{"repository": 5000000002, "repository_name": "owner/project", "number": 13, "opened": true, "command": null, "comment": null, "updated_at": null, "is_edit": false, "delivery": "228f7d97-75c3-4c53-b537-8171e5248a72", "installation": 5000000001, "attempt": 0, "misses": 0, "task": "look", "received_at": 1798680518.2693028}', 'retrying', 'GET /repositories/5000000002/issues/13: 502 Something went wrong', 1798680518.4161716);
INSERT INTO public.feedback VALUES (5000000002, 6, 'topic:shards', 5000000001, 1798680508.4121497, 'module: shards', NULL, NULL, 0, 0, false, false, false);
INSERT INTO public.feedback VALUES (5000000002, 6, 'data/locked', 5000000001, 1798680508.4121497, 'area: data', 5000000014, NULL, 0, 0, false, false, false);
INSERT INTO public.feedback VALUES (5000000002, 6, 'data/stale', 5000000001, 1798680509.167826, 'area: data', 5000000014, 1798680569.167826, 0, 0, false, false, false);
INSERT INTO public.feedback VALUES (5000000003, 6, 'topic:shards', 5000000001, 1798680513.5520537, 'module: shards', NULL, NULL, 0, 0, false, false, true);
INSERT INTO public.feedback VALUES (5000000003, 6, 'data/locked', 5000000001, 1798680513.5520537, 'data', NULL, NULL, 0, 0, false, false, true);
INSERT INTO public.feedback VALUES (5000000003, 6, 'data/stale', 5000000001, 1798680514.1378055, 'data', NULL, NULL, 0, 0, false, false, true);
INSERT INTO public.feedback VALUES (5000000002, 7, 'topic:shards', 5000000001, 1798680514.8360097, 'module: shards', NULL, NULL, 0, 0, false, false, false);
INSERT INTO public.feedback VALUES (5000000002, 7, 'data/locked', 5000000001, 1798680514.8360097, 'area: data', 5000000031, NULL, 0, 0, false, false, false);
INSERT INTO public.feedback VALUES (5000000002, 7, 'data/stale', 5000000001, 1798680515.5236588, 'area: data', 5000000031, 1798680575.5236588, 0, 0, false, false, false);
INSERT INTO public.feedback VALUES (5000000002, 9, 'data/locked', 5000000001, 1798680516.4760466, 'area: data', 5000000038, 1798680576.4760466, 0, 0, false, false, false);
INSERT INTO public.feedback VALUES (5000000002, 11, 'data/locked', 5000000001, 1798680517.3367863, 'area: data', 5000000044, 1798680577.3367863, 0, 0, false, false, false);
INSERT INTO public.histories VALUES (5000000002, 5000000001, 'owner/project', 3, NULL, NULL, NULL, 4, NULL);
INSERT INTO public.histories VALUES (5000000003, 5000000001, 'owner/shadowed', 3, NULL, NULL, NULL, 4, NULL);
INSERT INTO public.histories VALUES (5000000048, 5000000001, 'owner/welcomed', 3, 1, 'state=all&per_page=100', 'sort=updated&direction=asc&per_page=100', 0, NULL);
INSERT INTO public.index_revisions VALUES (5000000003, 5000000001, 1798680510443483);
INSERT INTO public.index_revisions VALUES (5000000002, 5000000001, 1798680505308998);
INSERT INTO public.issues VALUES (5000000002, 6, 5000000001, 3, '{"v":1,"report":"0605a4eb5d91f44c","follow_ups":1,"signature":"data/stale","related":[1,2],"comment":"e4e512da727b5a4c","parts":{"cause":[178,271],"note":[433,583],"seen":[273,431],"answer":[35,176],"earlier":[629,696],"mention":[0,33],"cc":[793,830]},"requests":{"disk":[752,768],"shards":[771,791]},"has_mentioned":true,"notified":["@ana","@owner/data-team"],"category":{"name":"area: data","colour":"c5def5","description":"A known kind of failure"},"needs_info":{"name":"needs-info","colour":"fbca04","description":"Waiting for details from the reporter"},"topics":{"shards":{"name":"module: shards","colour":"ededed","description":"A topic that ml-triage recognises"}}}', 5000000014, 1798680508.3016582, NULL, 0);
INSERT INTO public.issues VALUES (5000000003, 6, 5000000001, 2, NULL, NULL, NULL, '{"v":1,"reason":"matches data/stale","marker":{"report":"0605a4eb5d91f44c","follow_ups":1,"signature":"data/stale","related":[1,2],"comment":"c5306e245d3a537a","parts":{"cause":[179,272],"note":[377,419],"seen":[274,375],"answer":[35,177],"earlier":[465,532],"mention":[0,33],"cc":[629,666]},"requests":{"disk":[588,604],"shards":[607,627]},"has_mentioned":true,"notified":["@ana","@owner/data-team"],"category":{"name":"data","colour":"c5def5","description":"A known kind of failure"},"needs_info":{"name":"needs-info","colour":"fbca04","description":"Waiting for details from the reporter"},"topics":{"shards":{"name":"module: shards","colour":"ededed","description":"A topic that ml-triage recognises"}}},"comment":"@fay, there is a new answer here.\n\n**A maintainer [answered](https://github.com/owner/shadowed/issues/1#issuecomment-5000000018) a similar issue in #1:**\n\n> Delete `index.lock`.\n\n**Cause: The index is older than its shards**\n\nRun `heron index` again \u2014 it takes a minute \ud83d\udc26.\n\n**This earlier issue may be related:**\n- #2\n  That issue was fixed by #5, first released in `v1.3.0`.\n\nThe line about buffered reads is harmless.\n\n<details><summary>Earlier answer</summary>\n\n**Cause: Another process holds the index**\n\nStop the other process.\n\n</details>\n\n**If that doesn''t fix it, please add:**\n- the kind of disk\n- the number of shards\n\ncc @ana @owner/data-team for `shards`\n\n<sub>Automated reply from ml-triage \u00b7 `data/stale` \u00b7 Wrong? React with \ud83d\udc4e.</sub>"}', 0);
INSERT INTO public.issues VALUES (5000000002, 7, 5000000001, 3, '{"v":1,"report":"0605a4eb5d91f44c","follow_ups":1,"signature":"data/stale","related":[1,6],"comment":"58050e161b562ab7","parts":{"cause":[178,271],"note":[330,480],"seen":[273,328],"answer":[35,176],"earlier":[526,593],"mention":[0,33],"cc":[690,727]},"requests":{"disk":[649,665],"shards":[668,688]},"has_mentioned":true,"notified":["@ana","@owner/data-team"],"category":{"name":"area: data","colour":"c5def5","description":"A known kind of failure"},"needs_info":{"name":"needs-info","colour":"fbca04","description":"Waiting for details from the reporter"},"topics":{"shards":{"name":"module: shards","colour":"ededed","description":"A topic that ml-triage recognises"}}}', 5000000031, 1798680514.7718527, NULL, 0);
INSERT INTO public.issues VALUES (5000000002, 8, 5000000001, 1, '{"v":1,"report":"36a94705622196f8","comment":"055539df4a0b804c"}', NULL, NULL, NULL, 0);
INSERT INTO public.issues VALUES (5000000002, 9, 5000000001, 2, '{"v":1,"report":"c5438dfc07037189","signature":"data/locked","comment":"07163fa1086d3f61","parts":{"cause":[0,67]},"requests":{"disk":[111,127]},"category":{"name":"area: data","colour":"c5def5","description":"A known kind of failure"},"needs_info":{"name":"needs-info","colour":"fbca04","description":"Waiting for details from the reporter"}}', 5000000038, 1798680516.42324, NULL, 0);
INSERT INTO public.issues VALUES (5000000002, 11, 5000000001, 2, '{"v":1,"report":"42bf82497adcad85","signature":"data/locked","comment":"07163fa1086d3f61","parts":{"cause":[0,67]},"requests":{"disk":[111,127]},"category":{"name":"area: data","colour":"c5def5","description":"A known kind of failure"},"needs_info":{"name":"needs-info","colour":"fbca04","description":"Waiting for details from the reporter"}}', 5000000044, 1798680517.2728682, NULL, 0);
INSERT INTO public.posts VALUES (5000000002, 4, 5000000001, 1798680505308990, 1, 1791250100, 1791250100, 'open', '\x5c288c13baac66f20000000000000000000000ba9b5c8701c2aa958901bbaaad9345bb973b946a4e86879d45b8b8d4a401c367b9ee01baac66f205dda0f01501806c8b29451032d84801c0a4765001ee90fc5545fa028258034b93c35a0158427e5d0171bcdd5d455ff71e7601a94b827c017e87537d6a', 'No quill column');
INSERT INTO public.posts VALUES (5000000002, 3, 5000000001, 1798680505308990, 1, 1791163700, 1791163700, 'open', '\xa06526740000000000000000000000000000001fd92e8d28e6c189a127119af5b102d816bdb202d97295d7023b5601e002304856e002f55486e30291c16ef102f69ddef70290789c0225069077160296eadb1727367a53230294168c42271d932043278616cb682720272b6f02e1100474022fd2537702f1866c7a27', '[Feature] Merge tokeniser vocabularies into one sentencepiece file on export');
INSERT INTO public.posts VALUES (5000000002, 2, 5000000001, 1798680505308990, 1, 1791077300, 1791077300, 'completed', '\x03e3d026d4667546000000007958fb870000000167738045492b2786250e9b8f87453ce4b08801f7e1fb8a27ccad0198f36741579801aa2df19b01d1a6129d01e777b9a001a48370a4a8b61656b902dc999dc4013e2f8ecc0127f246d94544da81e02818c67af3020cdf50fb01c3243e000220424d0c0158b6bf1002cc27b41801190e38190229ccca1b01ae5dd0232703291a2601de32c829038f10f03002f2f05a3101e4ef3a3b021d93204301d4667546058200c247024adab64903a0a9db4a286967704c0292195e4d01c0a4765002ab50eb51015fd32c550143348d5701fb220b5b0471bcdd5d489598d065027e57636d0137c1ce6d01a94b827c49f29cd07ca8dc05347e279a16447e01', 'Resuming from a resharded speech corpus fails in open_shards on the last shard');
INSERT INTO public.posts VALUES (5000000002, 1, 5000000001, 1798680505308990, 1, 1790990900, 1790990900, 'open', '\x13671fcbd4667546000000007958fb870000000167738045492b2786250e9b8f87453ce4b08801f7e1fb8a27ccad0198f36741579801aa2df19b01d1a6129d01e777b9a001a48370a4a8b61656b902dc999dc4013e2f8ecc0127f246d94544da81e02818c67af3020cdf50fb01c3243e000220424d0c0158b6bf1002cc27b41801190e38190229ccca1b01ae5dd0232703291a2601de32c829038f10f03002f2f05a3101e4ef3a3b021d93204301d4667546058200c247024adab64903a0a9db4a286967704c0292195e4d01c0a4765002ab50eb51015fd32c550143348d5701fb220b5b0471bcdd5d489598d065027e57636d0137c1ce6d01a94b827c49f29cd07ca8dc05347e279a16447e01', 'Resuming from a resharded speech corpus fails in open_shards on the last shard');
INSERT INTO public.posts VALUES (5000000002, 6, 5000000001, 1798680505308992, 1, 1798680507, 1798680508, 'open', '\xfefd24e6d4667546000000007958fb870000000167738045492b2786250e9b8f87453ce4b08801f7e1fb8a27ccad0198f36741579801aa2df19b01d1a6129d01e777b9a001a48370a4a8b61656b902dc999dc4013e2f8ecc0127f246d94544da81e02818c67af3020cdf50fb01c3243e000220424d0c0158b6bf1002cc27b41801190e38190229ccca1b01ae5dd0232703291a2601de32c829038f10f03002f2f05a3101e4ef3a3b021d93204301d4667546058200c247024adab64903a0a9db4a286967704c0292195e4d01c0a4765002ab50eb51015fd32c550143348d5701fb220b5b0471bcdd5d489598d065027e57636d0137c1ce6d01a94b827c49f29cd07ca8dc05347e279a16447e01', 'Resuming from a resharded speech corpus fails in open_shards on the last shard');
INSERT INTO public.posts VALUES (5000000003, 4, 5000000001, 1798680510443481, 1, 1791250109, 1791250109, 'open', '\x5c288c13baac66f20000000000000000000000ba9b5c8701c2aa958901bbaaad9345bb973b946a4e86879d45b8b8d4a401c367b9ee01baac66f205dda0f01501806c8b29451032d84801c0a4765001ee90fc5545fa028258034b93c35a0158427e5d0171bcdd5d455ff71e7601a94b827c017e87537d6a', 'No quill column');
INSERT INTO public.posts VALUES (5000000003, 3, 5000000001, 1798680510443481, 1, 1791163709, 1791163709, 'open', '\xa06526740000000000000000000000000000001fd92e8d28e6c189a127119af5b102d816bdb202d97295d7023b5601e002304856e002f55486e30291c16ef102f69ddef70290789c0225069077160296eadb1727367a53230294168c42271d932043278616cb682720272b6f02e1100474022fd2537702f1866c7a27', '[Feature] Merge tokeniser vocabularies into one sentencepiece file on export');
INSERT INTO public.posts VALUES (5000000003, 2, 5000000001, 1798680510443481, 1, 1791077309, 1791077309, 'completed', '\x03e3d026d4667546000000007958fb870000000167738045492b2786250e9b8f87453ce4b08801f7e1fb8a27ccad0198f36741579801aa2df19b01d1a6129d01e777b9a001a48370a4a8b61656b902dc999dc4013e2f8ecc0127f246d94544da81e02818c67af3020cdf50fb01c3243e000220424d0c0158b6bf1002cc27b41801190e38190229ccca1b01ae5dd0232703291a2601de32c829038f10f03002f2f05a3101e4ef3a3b021d93204301d4667546058200c247024adab64903a0a9db4a286967704c0292195e4d01c0a4765002ab50eb51015fd32c550143348d5701fb220b5b0471bcdd5d489598d065027e57636d0137c1ce6d01a94b827c49f29cd07ca8dc05347e279a16447e01', 'Resuming from a resharded speech corpus fails in open_shards on the last shard');
INSERT INTO public.posts VALUES (5000000003, 1, 5000000001, 1798680510443481, 1, 1790990909, 1790990909, 'open', '\x13671fcbd4667546000000007958fb870000000167738045492b2786250e9b8f87453ce4b08801f7e1fb8a27ccad0198f36741579801aa2df19b01d1a6129d01e777b9a001a48370a4a8b61656b902dc999dc4013e2f8ecc0127f246d94544da81e02818c67af3020cdf50fb01c3243e000220424d0c0158b6bf1002cc27b41801190e38190229ccca1b01ae5dd0232703291a2601de32c829038f10f03002f2f05a3101e4ef3a3b021d93204301d4667546058200c247024adab64903a0a9db4a286967704c0292195e4d01c0a4765002ab50eb51015fd32c550143348d5701fb220b5b0471bcdd5d489598d065027e57636d0137c1ce6d01a94b827c49f29cd07ca8dc05347e279a16447e01', 'Resuming from a resharded speech corpus fails in open_shards on the last shard');
INSERT INTO public.posts VALUES (5000000003, 6, 5000000001, 1798680510443483, 1, 1798680513, 1798680513, 'open', '\xfefd24e6d4667546000000007958fb870000000167738045492b2786250e9b8f87453ce4b08801f7e1fb8a27ccad0198f36741579801aa2df19b01d1a6129d01e777b9a001a48370a4a8b61656b902dc999dc4013e2f8ecc0127f246d94544da81e02818c67af3020cdf50fb01c3243e000220424d0c0158b6bf1002cc27b41801190e38190229ccca1b01ae5dd0232703291a2601de32c829038f10f03002f2f05a3101e4ef3a3b021d93204301d4667546058200c247024adab64903a0a9db4a286967704c0292195e4d01c0a4765002ab50eb51015fd32c550143348d5701fb220b5b0471bcdd5d489598d065027e57636d0137c1ce6d01a94b827c49f29cd07ca8dc05347e279a16447e01', 'Resuming from a resharded speech corpus fails in open_shards on the last shard');
INSERT INTO public.posts VALUES (5000000002, 7, 5000000001, 1798680505308994, 1, 1798680514, 1798680514, 'open', '\x82a99d29d4667546000000007958fb870000000167738045492b2786250e9b8f87453ce4b08801f7e1fb8a27ccad0198f36741579801aa2df19b01d1a6129d01e777b9a001a48370a4a8b61656b902dc999dc4013e2f8ecc0127f246d94544da81e02818c67af3020cdf50fb01c3243e000220424d0c0158b6bf1002cc27b41801190e38190229ccca1b01ae5dd0232703291a2601de32c829038f10f03002f2f05a3101e4ef3a3b021d93204301d4667546058200c247024adab64903a0a9db4a286967704c0292195e4d01c0a4765002ab50eb51015fd32c550143348d5701fb220b5b0471bcdd5d489598d065027e57636d0137c1ce6d01a94b827c49f29cd07ca8dc05347e279a16447e01', 'Resuming from a resharded speech corpus fails in open_shards on the last shard');
INSERT INTO public.posts VALUES (5000000002, 8, 5000000001, 1798680505308995, 1, 1798680515, 1798680515, 'open', '\xf2e0d676000000000000000000000000000000c4bedb1027', 'The manual');
INSERT INTO public.posts VALUES (5000000002, 9, 5000000001, 1798680505308996, 1, 1798680516, 1798680516, 'open', '\x099848bbd4667546000000000000000000000001677380450e9b8f87453ce4b08801ccad01984562d900d325d466754605439d5551015fd32c550143348d570171bcdd5d455612637645', 'Unlabelled');
INSERT INTO public.posts VALUES (5000000002, 11, 5000000001, 1798680505308998, 1, 1798680517, 1798680517, 'open', '\x1164fab0d4667546000000000000000000000001677380450e9b8f87453ce4b08801ccad0198451164fab025d466754605439d5551015fd32c550143348d570171bcdd5d455612637645', 'Forgotten');
INSERT INTO public.processes VALUES ('97043134004f4e51896492152af493cb', 1798680517.191608);
INSERT INTO public.repositories VALUES (5000000003, 5000000001, 'owner/shadowed', 'shadow', '[]', 'own', '["abi-symbol/absl-release-skew","abi-symbol/cublaslt-shadowed","abi-symbol/cudnn-mixed-parts","abi-symbol/driver-too-old","abi-symbol/mkl-too-new","abi-symbol/nccl-too-old","abi-symbol/nvjitlink-shadowed","abi-symbol/other","abi-symbol/protobuf-cxx","abi-symbol/python-c-api","abi-symbol/tf-addons-mismatch","abi-symbol/tf-io-mismatch","abi-symbol/tf-metal-mismatch","abi-symbol/tf-mixed-install","abi-symbol/tf-monolithic-build","abi-symbol/tf-op-cxx-standard","abi-symbol/tf-op-kernel-not-built","abi-symbol/tf-op-new-string-abi","abi-symbol/tf-op-not-linked","abi-symbol/tf-op-old-string-abi","abi-symbol/tf-op-version-skew","abi-symbol/tf-text-mismatch","abi-symbol/torch-extension-new-string-abi","abi-symbol/torch-extension-old-string-abi","abi-symbol/torch-extension-version-skew","abi-symbol/torchaudio-mismatch","abi-symbol/torchvision-mismatch","abi-symbol/windows-procedure","cuda-library/cudnn-missing","cuda-library/driver-library-missing","cuda-library/needless-on-amd","cuda-library/onnxruntime-provider","cuda-library/other-cuda-major","cuda-library/other","cuda-library/paddle-cudnn","cuda-library/tensorrt-or-nccl-missing","cuda-library/tf-cusolver-renamed","cuda-library/tf-driver-not-visible","cuda-library/tf-gpu-libraries-missing","cuda-library/tf-startup-warning","cuda-library/tf-tensorrt-warning","cuda-library/toolkit-library-missing","distributed/duplicate-gpu","distributed/nccl-system-error","distributed/nccl-watchdog-timeout","distributed/peer-to-peer-hang","gpu-setup/bfloat16-unsupported","gpu-setup/bitsandbytes-no-binary","gpu-setup/cublas-handle","gpu-setup/cuda-build-on-amd","gpu-setup/cudnn-handle","gpu-setup/cudnn-too-old","gpu-setup/device-index-out-of-range","gpu-setup/driver-needs-reboot","gpu-setup/driver-too-old","gpu-setup/extension-built-without-cuda","gpu-setup/flash-attention-old-gpu","gpu-setup/gpu-newer-than-build","gpu-setup/gpu-older-than-build","gpu-setup/jax-cpu-fallback","gpu-setup/jax-library-shadowed","gpu-setup/libdevice-missing","gpu-setup/no-driver","gpu-setup/no-kernel-image","gpu-setup/ptx-too-new","gpu-setup/rocm-no-code-for-gpu","gpu-setup/rtx-50","gpu-setup/tf-cpu-features-notice","gpu-setup/tf-log-noise","gpu-setup/tf-rocm-library-missing","gpu-setup/tf-windows-no-gpu","gpu-setup/torch-cpu-build","gpu-setup/torch-cudnn-shadowed","gpu-setup/triton-unknown-gpu","install/build-needs-torch","install/compiler-too-new-for-cuda","install/flash-attn-compiling","install/libtorch-opencv-abi","install/no-wheel-for-python","install/nvcc-differs-from-torch","install/nvcc-unknown-architecture","install/pip-resolver-notice","install/protoc-mismatch","install/python-312-removals","install/python-headers-missing","install/requires-other-python","install/torch-build-needs-its-index","model-files/archive-incomplete","model-files/comfyui-file-not-listed","model-files/gguf-unknown-architecture","model-files/gpu-checkpoint-on-cpu","model-files/hub-files-missing","model-files/hub-no-access","model-files/hub-unreachable","model-files/lfs-pointer","model-files/no-chat-template","model-files/not-gguf","model-files/ollama-too-old","model-files/path-read-as-repo-id","model-files/safetensors-incomplete","model-files/shape-mismatch","model-files/web-page-saved","model-files/weights-only","multiprocessing/cuda-after-fork","multiprocessing/datasets-worker-died","multiprocessing/local-object","multiprocessing/missing-main-guard","multiprocessing/tokenizers-fork-warning","multiprocessing/too-many-open-files","out-of-memory/compiler-killed","out-of-memory/flash-attn-build","out-of-memory/ggml-buffer","out-of-memory/gpu-full","out-of-memory/gpu-held-elsewhere","out-of-memory/host-allocation","out-of-memory/host-killed","out-of-memory/jax","out-of-memory/metal-buffer","out-of-memory/mps","out-of-memory/nvml-assert","out-of-memory/ollama-system-memory","out-of-memory/onnxruntime-arena","out-of-memory/other","out-of-memory/paddle-gpu","out-of-memory/ray-node","out-of-memory/regression","out-of-memory/reported","out-of-memory/sglang-kv-cache","out-of-memory/shared-memory","out-of-memory/tf-does-not-fit","out-of-memory/tf-gpu-already-full","out-of-memory/torch-does-not-fit","out-of-memory/torch-fragmentation","out-of-memory/torch-grows-over-time","out-of-memory/torch-single-tensor","out-of-memory/vllm-gpu-partly-taken","out-of-memory/vllm-kv-cache","out-of-memory/windows-paging-file","parallel-map-hang/dataloader-fork","parallel-map-hang/dataloader-opencv","parallel-map-hang/datasets-map-fork","parallel-map-hang/jax-fork","parallel-map-hang/joblib-backend","parallel-map-hang/openmp-after-fork","parallel-map-hang/other","parallel-map-hang/pool-worker-died","parallel-map-hang/tf-py-function","parallel-map-hang/tf-sentencepiece","parallel-map-hang/tf-thread-pool","parallel-map-hang/tokenizers-fork","runtime/batch-of-one","runtime/device-side-assert","runtime/disk-full","runtime/openai-key-missing","runtime/port-in-use","runtime/tf-numpy-in-graph","runtime/triton-shared-memory-limit","runtime/windows-text-encoding","system-library/cpu-lacks-avx","system-library/ffmpeg-missing","system-library/glibc-too-old","system-library/libgl-missing","system-library/libpython-missing","system-library/libstdcxx-too-old","system-library/macos-certificates","system-library/no-display","system-library/triton-no-compiler","system-library/two-openmp-runtimes","system-library/windows-dll-missing","system-library/windows-torch-fbgemm","system-library/windows-wrong-bitness","version-mismatch/datasets-fsspec","version-mismatch/keras-3","version-mismatch/numpy-2-removed-names","version-mismatch/numpy-2","version-mismatch/numpy-removed-aliases","version-mismatch/numpy-too-old","version-mismatch/protobuf-old-generated-code","version-mismatch/protobuf-too-old","version-mismatch/python-too-old-for-hints","version-mismatch/tf-estimator-removed","version-mismatch/tf-framework-library-missing","version-mismatch/tf-numpy-1-20","version-mismatch/tf1-code","version-mismatch/torch-library-missing","version-mismatch/torchvision-functional-tensor","version-mismatch/transformers-too-old","version-mismatch/vllm-unknown-architecture","version-mismatch/xformers-wrong-build","data/locked","data/no-mmap","data/stale","topic:shards","related","notify",""]', 'v1.3.0', 1793496509.217106);
INSERT INTO public.repositories VALUES (5000000002, 5000000001, 'owner/project', 'reply', '[]', 'own', '["abi-symbol/absl-release-skew","abi-symbol/cublaslt-shadowed","abi-symbol/cudnn-mixed-parts","abi-symbol/driver-too-old","abi-symbol/mkl-too-new","abi-symbol/nccl-too-old","abi-symbol/nvjitlink-shadowed","abi-symbol/other","abi-symbol/protobuf-cxx","abi-symbol/python-c-api","abi-symbol/tf-addons-mismatch","abi-symbol/tf-io-mismatch","abi-symbol/tf-metal-mismatch","abi-symbol/tf-mixed-install","abi-symbol/tf-monolithic-build","abi-symbol/tf-op-cxx-standard","abi-symbol/tf-op-kernel-not-built","abi-symbol/tf-op-new-string-abi","abi-symbol/tf-op-not-linked","abi-symbol/tf-op-old-string-abi","abi-symbol/tf-op-version-skew","abi-symbol/tf-text-mismatch","abi-symbol/torch-extension-new-string-abi","abi-symbol/torch-extension-old-string-abi","abi-symbol/torch-extension-version-skew","abi-symbol/torchaudio-mismatch","abi-symbol/torchvision-mismatch","abi-symbol/windows-procedure","cuda-library/cudnn-missing","cuda-library/driver-library-missing","cuda-library/needless-on-amd","cuda-library/onnxruntime-provider","cuda-library/other-cuda-major","cuda-library/other","cuda-library/paddle-cudnn","cuda-library/tensorrt-or-nccl-missing","cuda-library/tf-cusolver-renamed","cuda-library/tf-driver-not-visible","cuda-library/tf-gpu-libraries-missing","cuda-library/tf-startup-warning","cuda-library/tf-tensorrt-warning","cuda-library/toolkit-library-missing","distributed/duplicate-gpu","distributed/nccl-system-error","distributed/nccl-watchdog-timeout","distributed/peer-to-peer-hang","gpu-setup/bfloat16-unsupported","gpu-setup/bitsandbytes-no-binary","gpu-setup/cublas-handle","gpu-setup/cuda-build-on-amd","gpu-setup/cudnn-handle","gpu-setup/cudnn-too-old","gpu-setup/device-index-out-of-range","gpu-setup/driver-needs-reboot","gpu-setup/driver-too-old","gpu-setup/extension-built-without-cuda","gpu-setup/flash-attention-old-gpu","gpu-setup/gpu-newer-than-build","gpu-setup/gpu-older-than-build","gpu-setup/jax-cpu-fallback","gpu-setup/jax-library-shadowed","gpu-setup/libdevice-missing","gpu-setup/no-driver","gpu-setup/no-kernel-image","gpu-setup/ptx-too-new","gpu-setup/rocm-no-code-for-gpu","gpu-setup/rtx-50","gpu-setup/tf-cpu-features-notice","gpu-setup/tf-log-noise","gpu-setup/tf-rocm-library-missing","gpu-setup/tf-windows-no-gpu","gpu-setup/torch-cpu-build","gpu-setup/torch-cudnn-shadowed","gpu-setup/triton-unknown-gpu","install/build-needs-torch","install/compiler-too-new-for-cuda","install/flash-attn-compiling","install/libtorch-opencv-abi","install/no-wheel-for-python","install/nvcc-differs-from-torch","install/nvcc-unknown-architecture","install/pip-resolver-notice","install/protoc-mismatch","install/python-312-removals","install/python-headers-missing","install/requires-other-python","install/torch-build-needs-its-index","model-files/archive-incomplete","model-files/comfyui-file-not-listed","model-files/gguf-unknown-architecture","model-files/gpu-checkpoint-on-cpu","model-files/hub-files-missing","model-files/hub-no-access","model-files/hub-unreachable","model-files/lfs-pointer","model-files/no-chat-template","model-files/not-gguf","model-files/ollama-too-old","model-files/path-read-as-repo-id","model-files/safetensors-incomplete","model-files/shape-mismatch","model-files/web-page-saved","model-files/weights-only","multiprocessing/cuda-after-fork","multiprocessing/datasets-worker-died","multiprocessing/local-object","multiprocessing/missing-main-guard","multiprocessing/tokenizers-fork-warning","multiprocessing/too-many-open-files","out-of-memory/compiler-killed","out-of-memory/flash-attn-build","out-of-memory/ggml-buffer","out-of-memory/gpu-full","out-of-memory/gpu-held-elsewhere","out-of-memory/host-allocation","out-of-memory/host-killed","out-of-memory/jax","out-of-memory/metal-buffer","out-of-memory/mps","out-of-memory/nvml-assert","out-of-memory/ollama-system-memory","out-of-memory/onnxruntime-arena","out-of-memory/other","out-of-memory/paddle-gpu","out-of-memory/ray-node","out-of-memory/regression","out-of-memory/reported","out-of-memory/sglang-kv-cache","out-of-memory/shared-memory","out-of-memory/tf-does-not-fit","out-of-memory/tf-gpu-already-full","out-of-memory/torch-does-not-fit","out-of-memory/torch-fragmentation","out-of-memory/torch-grows-over-time","out-of-memory/torch-single-tensor","out-of-memory/vllm-gpu-partly-taken","out-of-memory/vllm-kv-cache","out-of-memory/windows-paging-file","parallel-map-hang/dataloader-fork","parallel-map-hang/dataloader-opencv","parallel-map-hang/datasets-map-fork","parallel-map-hang/jax-fork","parallel-map-hang/joblib-backend","parallel-map-hang/openmp-after-fork","parallel-map-hang/other","parallel-map-hang/pool-worker-died","parallel-map-hang/tf-py-function","parallel-map-hang/tf-sentencepiece","parallel-map-hang/tf-thread-pool","parallel-map-hang/tokenizers-fork","runtime/batch-of-one","runtime/device-side-assert","runtime/disk-full","runtime/openai-key-missing","runtime/port-in-use","runtime/tf-numpy-in-graph","runtime/triton-shared-memory-limit","runtime/windows-text-encoding","system-library/cpu-lacks-avx","system-library/ffmpeg-missing","system-library/glibc-too-old","system-library/libgl-missing","system-library/libpython-missing","system-library/libstdcxx-too-old","system-library/macos-certificates","system-library/no-display","system-library/triton-no-compiler","system-library/two-openmp-runtimes","system-library/windows-dll-missing","system-library/windows-torch-fbgemm","system-library/windows-wrong-bitness","version-mismatch/datasets-fsspec","version-mismatch/keras-3","version-mismatch/numpy-2-removed-names","version-mismatch/numpy-2","version-mismatch/numpy-removed-aliases","version-mismatch/numpy-too-old","version-mismatch/protobuf-old-generated-code","version-mismatch/protobuf-too-old","version-mismatch/python-too-old-for-hints","version-mismatch/tf-estimator-removed","version-mismatch/tf-framework-library-missing","version-mismatch/tf-numpy-1-20","version-mismatch/tf1-code","version-mismatch/torch-library-missing","version-mismatch/torchvision-functional-tensor","version-mismatch/transformers-too-old","version-mismatch/vllm-unknown-architecture","version-mismatch/xformers-wrong-build","data/locked","data/no-mmap","data/stale","topic:shards","related","notify",""]', 'v1.3.0', 1793496500.105031);
INSERT INTO public.repositories VALUES (5000000048, 5000000001, 'owner/welcomed', NULL, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.sightings VALUES (5000000002, 2, 5000000001, 1791077300, 'c8cd9967a53b27cc57c66aef89e06b45', 2);
INSERT INTO public.sightings VALUES (5000000002, 1, 5000000001, 1790990900, 'c8cd9967a53b27cc57c66aef89e06b45', 2);
INSERT INTO public.sightings VALUES (5000000002, 6, 5000000001, 1798680507, 'c8cd9967a53b27cc57c66aef89e06b45', 2);
INSERT INTO public.sightings VALUES (5000000003, 2, 5000000001, 1791077309, 'c8cd9967a53b27cc57c66aef89e06b45', 2);
INSERT INTO public.sightings VALUES (5000000003, 1, 5000000001, 1790990909, 'c8cd9967a53b27cc57c66aef89e06b45', 2);
INSERT INTO public.sightings VALUES (5000000003, 6, 5000000001, 1798680513, 'c8cd9967a53b27cc57c66aef89e06b45', 2);
INSERT INTO public.sightings VALUES (5000000002, 7, 5000000001, 1798680514, 'c8cd9967a53b27cc57c66aef89e06b45', 2);
INSERT INTO public.unexplained VALUES (5000000002, 4, 5000000001, 1791250100, 1798680505.3204315, 'No quill column', '5c05e00e971befd5', 'PlumageError: the feather map has no quill column', '', '', 'PlumageError: the feather map has no quill column', NULL);
INSERT INTO public.unexplained VALUES (5000000003, 4, 5000000001, 1791250109, 1798680510.4515738, 'No quill column', '5c05e00e971befd5', 'PlumageError: the feather map has no quill column', '', '', 'PlumageError: the feather map has no quill column', NULL);
INSERT INTO public.writes VALUES (5000000001, 1798680508.3361971);
INSERT INTO public.writes VALUES (5000000001, 1798680508.4717107);
INSERT INTO public.writes VALUES (5000000001, 1798680508.5040922);
INSERT INTO public.writes VALUES (5000000001, 1798680508.5201485);
INSERT INTO public.writes VALUES (5000000001, 1798680508.5483856);
INSERT INTO public.writes VALUES (5000000001, 1798680509.1006324);
INSERT INTO public.writes VALUES (5000000001, 1798680514.8020117);
INSERT INTO public.writes VALUES (5000000001, 1798680514.8622317);
INSERT INTO public.writes VALUES (5000000001, 1798680515.4588392);
INSERT INTO public.writes VALUES (5000000001, 1798680516.4392872);
INSERT INTO public.writes VALUES (5000000001, 1798680516.5041494);
INSERT INTO public.writes VALUES (5000000001, 1798680516.910421);
INSERT INTO public.writes VALUES (5000000001, 1798680516.9763646);
INSERT INTO public.writes VALUES (5000000001, 1798680517.3033326);
INSERT INTO public.writes VALUES (5000000001, 1798680517.3583245);
SELECT pg_catalog.setval('public.decisions_id_seq', 10, true);
SELECT pg_catalog.setval('public.editions_installation_seq', 1, false);
SELECT pg_catalog.setval('public.histories_repository_seq', 1, false);
SELECT pg_catalog.setval('public.index_revisions_repository_seq', 1, false);
SELECT pg_catalog.setval('public.repositories_repository_seq', 1, false);
ALTER TABLE ONLY dbos.application_versions ADD CONSTRAINT application_versions_pkey PRIMARY KEY (version_id);
ALTER TABLE ONLY dbos.application_versions ADD CONSTRAINT application_versions_version_name_key UNIQUE (version_name);
ALTER TABLE ONLY dbos.dbos_migrations ADD CONSTRAINT dbos_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY dbos.durable_object_state ADD CONSTRAINT durable_object_state_pkey PRIMARY KEY (application_name, object_name, object_id, key);
ALTER TABLE ONLY dbos.event_dispatch_kv ADD CONSTRAINT event_dispatch_kv_pkey PRIMARY KEY (service_name, workflow_fn_name, key);
ALTER TABLE ONLY dbos.external_objects ADD CONSTRAINT external_objects_pkey PRIMARY KEY (store_id, object_key);
ALTER TABLE ONLY dbos.notifications ADD CONSTRAINT notifications_pkey PRIMARY KEY (message_uuid);
ALTER TABLE ONLY dbos.operation_outputs ADD CONSTRAINT operation_outputs_pkey PRIMARY KEY (workflow_uuid, function_id);
ALTER TABLE ONLY dbos.queues ADD CONSTRAINT queues_name_key UNIQUE (name);
ALTER TABLE ONLY dbos.queues ADD CONSTRAINT queues_pkey PRIMARY KEY (queue_id);
ALTER TABLE ONLY dbos.streams ADD CONSTRAINT streams_pkey PRIMARY KEY (workflow_uuid, key, "offset");
ALTER TABLE ONLY dbos.workflow_events_history ADD CONSTRAINT workflow_events_history_pkey PRIMARY KEY (workflow_uuid, function_id, key);
ALTER TABLE ONLY dbos.workflow_events ADD CONSTRAINT workflow_events_pkey PRIMARY KEY (workflow_uuid, key);
ALTER TABLE ONLY dbos.workflow_input ADD CONSTRAINT workflow_input_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_output ADD CONSTRAINT workflow_output_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_schedules ADD CONSTRAINT workflow_schedules_pkey PRIMARY KEY (schedule_id);
ALTER TABLE ONLY dbos.workflow_schedules ADD CONSTRAINT workflow_schedules_schedule_name_key UNIQUE (schedule_name);
ALTER TABLE ONLY dbos.workflow_status ADD CONSTRAINT workflow_status_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY public.alembic_version ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.answers ADD CONSTRAINT answers_pkey PRIMARY KEY (repository, number);
ALTER TABLE ONLY public.credentials ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.decisions ADD CONSTRAINT decisions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.editions ADD CONSTRAINT editions_pkey PRIMARY KEY (installation);
ALTER TABLE ONLY public.failures ADD CONSTRAINT failures_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.feedback ADD CONSTRAINT feedback_pkey PRIMARY KEY (repository, number, signature);
ALTER TABLE ONLY public.histories ADD CONSTRAINT histories_pkey PRIMARY KEY (repository);
ALTER TABLE ONLY public.index_revisions ADD CONSTRAINT index_revisions_pkey PRIMARY KEY (repository);
ALTER TABLE ONLY public.issues ADD CONSTRAINT issues_pkey PRIMARY KEY (repository, number);
ALTER TABLE ONLY public.posts ADD CONSTRAINT posts_pkey PRIMARY KEY (repository, number);
ALTER TABLE ONLY public.processes ADD CONSTRAINT processes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.repositories ADD CONSTRAINT repositories_pkey PRIMARY KEY (repository);
ALTER TABLE ONLY public.sightings ADD CONSTRAINT sightings_pkey PRIMARY KEY (repository, number);
ALTER TABLE ONLY public.unexplained ADD CONSTRAINT unexplained_pkey PRIMARY KEY (repository, number);
CREATE INDEX idx_application_versions_owner_timestamp ON dbos.application_versions USING btree (application_name, version_timestamp DESC);
CREATE INDEX idx_application_versions_timestamp ON dbos.application_versions USING btree (version_timestamp DESC);
CREATE INDEX idx_external_objects_store_created_at ON dbos.external_objects USING btree (store_id, created_at);
CREATE INDEX idx_operation_outputs_completed_at_function_name_v2 ON dbos.operation_outputs USING btree (completed_at_epoch_ms, function_name) INCLUDE (application_name);
CREATE INDEX idx_operation_outputs_retention ON dbos.operation_outputs USING btree (retention_timestamp);
CREATE INDEX idx_workflow_input_retention ON dbos.workflow_input USING btree (retention_timestamp);
CREATE INDEX idx_workflow_output_retention ON dbos.workflow_output USING btree (retention_timestamp);
CREATE INDEX idx_workflow_status_archive_pending ON dbos.workflow_status USING btree (application_name, completed_at, workflow_uuid) WHERE (archive_pending IS TRUE);
CREATE INDEX idx_workflow_status_attributes ON dbos.workflow_status USING gin (attributes) WHERE (attributes IS NOT NULL);
CREATE INDEX idx_workflow_status_completed_at ON dbos.workflow_status USING btree (completed_at) WHERE (completed_at IS NOT NULL);
CREATE INDEX idx_workflow_status_deadline_v2 ON dbos.workflow_status USING btree (workflow_deadline_epoch_ms) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text, 'DELAYED'::text, 'SUSPENDED'::text])) AND (workflow_deadline_epoch_ms IS NOT NULL));
CREATE INDEX idx_workflow_status_delayed ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'DELAYED'::text);
CREATE INDEX idx_workflow_status_failed ON dbos.workflow_status USING btree (status, created_at) WHERE (status = ANY (ARRAY['ERROR'::text, 'CANCELLED'::text, 'MAX_RECOVERY_ATTEMPTS_EXCEEDED'::text]));
CREATE INDEX idx_workflow_status_forked_from ON dbos.workflow_status USING btree (forked_from) WHERE (forked_from IS NOT NULL);
CREATE INDEX idx_workflow_status_in_flight_v2 ON dbos.workflow_status USING btree (queue_name, status, priority, created_at) INCLUDE (application_name) WHERE (status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text]));
CREATE INDEX idx_workflow_status_object ON dbos.workflow_status USING btree (object_name, created_at) INCLUDE (application_name) WHERE (object_name IS NOT NULL);
CREATE INDEX idx_workflow_status_object_id ON dbos.workflow_status USING btree (object_id, created_at) INCLUDE (application_name) WHERE (object_id IS NOT NULL);
CREATE INDEX idx_workflow_status_parent_workflow_id ON dbos.workflow_status USING btree (parent_workflow_id) WHERE (parent_workflow_id IS NOT NULL);
CREATE INDEX idx_workflow_status_partition_dequeue_v3 ON dbos.workflow_status USING btree (queue_name, status, queue_partition_key, priority, created_at, workflow_uuid) INCLUDE (application_name) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text])) AND (queue_partition_key IS NOT NULL));
CREATE INDEX idx_workflow_status_pending ON dbos.workflow_status USING btree (created_at) WHERE (status = 'PENDING'::text);
CREATE INDEX idx_workflow_status_rate_limited ON dbos.workflow_status USING btree (queue_name, started_at_epoch_ms) WHERE (rate_limited = true);
CREATE INDEX idx_workflow_status_schedule_name ON dbos.workflow_status USING btree (schedule_name) WHERE (schedule_name IS NOT NULL);
CREATE INDEX idx_workflow_status_started_at ON dbos.workflow_status USING btree (started_at_epoch_ms) WHERE (started_at_epoch_ms IS NOT NULL);
CREATE INDEX idx_workflow_status_suspended ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'SUSPENDED'::text);
CREATE INDEX idx_workflow_topic ON dbos.notifications USING btree (destination_uuid, topic);
CREATE UNIQUE INDEX uq_application_versions_owner_version ON dbos.application_versions USING btree (application_name, version_name) WHERE (application_name IS NOT NULL);
CREATE UNIQUE INDEX uq_application_versions_unclaimed_version ON dbos.application_versions USING btree (version_name) WHERE (application_name IS NULL);
CREATE UNIQUE INDEX uq_workflow_status_dedup_id ON dbos.workflow_status USING btree (queue_name, deduplication_id) WHERE (deduplication_id IS NOT NULL);
CREATE INDEX workflow_status_created_at_index ON dbos.workflow_status USING btree (created_at);
CREATE INDEX ix_answers_installation ON public.answers USING btree (installation);
CREATE INDEX ix_decisions_installation ON public.decisions USING btree (installation);
CREATE INDEX ix_decisions_issue ON public.decisions USING btree (repository, number, decided_at, outcome);
CREATE INDEX ix_decisions_repository_id ON public.decisions USING btree (repository, id);
CREATE INDEX ix_failures_installation ON public.failures USING btree (installation);
CREATE INDEX ix_feedback_installation ON public.feedback USING btree (installation);
CREATE INDEX ix_feedback_poll_at ON public.feedback USING btree (poll_at);
CREATE INDEX ix_feedback_repository_signature ON public.feedback USING btree (repository, signature, number);
CREATE INDEX ix_histories_installation ON public.histories USING btree (installation);
CREATE INDEX ix_index_revisions_installation ON public.index_revisions USING btree (installation);
CREATE INDEX ix_issues_installation ON public.issues USING btree (installation);
CREATE INDEX ix_posts_changes ON public.posts USING btree (repository, version, revision, number);
CREATE INDEX ix_posts_installation ON public.posts USING btree (installation);
CREATE INDEX ix_repositories_installation ON public.repositories USING btree (installation);
CREATE INDEX ix_sightings_installation ON public.sightings USING btree (installation);
CREATE INDEX ix_sightings_repository_key ON public.sightings USING btree (repository, key);
CREATE INDEX ix_unexplained_installation ON public.unexplained USING btree (installation);
CREATE INDEX ix_unexplained_repository_key ON public.unexplained USING btree (repository, key, number);
CREATE INDEX ix_writes_installation_sent_at ON public.writes USING btree (installation, sent_at);
CREATE TRIGGER dbos_notifications_trigger AFTER INSERT ON dbos.notifications FOR EACH ROW EXECUTE FUNCTION dbos.notifications_function();
ALTER TABLE ONLY dbos.notifications ADD CONSTRAINT notifications_destination_uuid_fkey FOREIGN KEY (destination_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.streams ADD CONSTRAINT streams_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events_history ADD CONSTRAINT workflow_events_history_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events ADD CONSTRAINT workflow_events_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
