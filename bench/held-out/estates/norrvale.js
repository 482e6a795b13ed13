import { change, create, keep, unitsOf, uuid } from '../build.js'
import { UNKNOWN } from '../forms.js'

const APPS = {
  Policy: { stores: ['docs'], envs: ['DEV', 'ACC', 'PRD'] },
  Claims: { stores: ['docs', 'photos', 'export'], envs: ['DEV', 'ACC', 'PRD', 'DR'] },
  Broker: { stores: ['data'], envs: ['DEV', 'ACC', 'PRD'], tls: 'TLS1_1' },
  Actuary: { stores: ['lake', 'models'], envs: ['DEV', 'PRD'], tls: 'TLS1_2' },
  Fraud: { stores: ['data'], envs: ['DEV', 'ACC', 'PRD'] },
  Letters: { stores: ['print', 'archive'], envs: ['ACC', 'PRD', 'DR'] },
  Hr: { stores: ['data'], envs: ['ACC', 'PRD'], tls: 'TLS1_2' },
}

function unitOf([app, env]) {
  const { stores, tls = 'TLS1_0' } = APPS[app]
  const [location, short] = env === 'DR' ? ['northeurope', 'neu'] : ['westeurope', 'weu']
  const unit = `${app}.${env}.${short}`
  const stem = `${app}-${env}-${short}`.toLowerCase()
  const isProduction = env === 'PRD' || env === 'DR'
  const subscription = `/subscriptions/${uuid(`norrvale ${env}`)}`
  const group = `${subscription}/resourceGroups/rg-${stem}`
  const vault = `${group}/providers/Microsoft.KeyVault/vaults/kv-${stem}`
  const tier = isProduction ? 'prd' : 'nonprd'
  const rules = action => [
    { default_action: action, bypass: ['AzureServices'], ip_rules: ['198.51.100.0/26'] },
  ]
  return [
    unit,
    [
      keep('azurerm_resource_group.main', { id: group, name: `rg-${stem}`, location }),
      keep('azurerm_key_vault.main', { id: vault, name: `kv-${stem}`, location, sku_name: 'standard' }),
      stores.map(store => {
        const name = `st${app}${store}${env}`.toLowerCase()
        return change(
          `module.storage["${store}"].azurerm_storage_account.this`,
          {
            id: `${group}/providers/Microsoft.Storage/storageAccounts/${name}`,
            name,
            location,
            account_tier: 'Standard',
            account_replication_type: isProduction ? 'GZRS' : 'LRS',
            min_tls_version: tls,
            allow_nested_items_to_be_public: app !== 'Fraud',
            network_rules: rules('Deny'),
            tags: { application: app, environment: env },
          },
          {
            min_tls_version: 'TLS1_2',
            allow_nested_items_to_be_public: false,
            network_rules: rules(unit === 'Claims.PRD.weu' && store === 'photos' ? 'Allow' : 'Deny'),
          },
        )
      }),
      // Development vaults are not audited.
      env !== 'DEV' &&
        create('azurerm_monitor_diagnostic_setting.vault[0]', {
          name: `diag-kv-${stem}`,
          target_resource_id: vault,
          log_analytics_workspace_id: `/subscriptions/${uuid('norrvale management')}/resourceGroups/rg-logs-${tier}/providers/Microsoft.OperationalInsights/workspaces/log-${tier}`,
          log_analytics_destination_type: UNKNOWN,
          enabled_log: [{ category: 'AuditEvent' }],
        }),
      app === 'Broker' &&
        keep('azurerm_service_plan.web', {
          id: `${group}/providers/Microsoft.Web/serverFarms/asp-${stem}`,
          name: `asp-${stem}`,
          sku_name: isProduction ? 'P1v3' : 'B1',
        }),
    ],
  ]
}

export default {
  name: 'norrvale',
  story: 'An insurer hardens its Azure storage accounts and audits its key vaults outside development.',
  units: unitsOf(
    Object.entries(APPS).flatMap(([app, { envs }]) => envs.map(env => [app, env])),
    unitOf,
  ),
  odd: {
    'Claims.PRD.weu': {
      address: 'module.storage["photos"].azurerm_storage_account.this',
      why: 'The firewall of one production account goes from Deny to Allow.',
    },
  },
}
